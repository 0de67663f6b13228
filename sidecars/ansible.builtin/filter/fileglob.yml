DOCUMENTATION:
  name: fileglob
  short_description: List the files that match a pattern
  description: >-
    Matches C(*), C(?) and C([...]) in any part of the path, from the working directory. Folders
    are left out, and so are hidden files unless the pattern starts with a dot.
  options:
    _input:
      description: A pattern.
      type: str
      required: true
EXAMPLES: |
  configs: "{{ '/etc/*.conf' | fileglob | sort }}"
  nothing: "{{ '/no-such-folder/*' | fileglob }}"
  # => []
RETURN:
  _value:
    description: The paths, in the order in which their folders list them.
    type: list
