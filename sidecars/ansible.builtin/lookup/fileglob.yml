DOCUMENTATION:
  name: fileglob
  short_description: List the files that match a pattern
  description: >-
    Only the file's own name may hold wildcards. The first folder of the search that has a match
    gives them all. A relative name is looked for in the role, then beside the template or
    playbook, each time in C(files/) first.
  options:
    _terms:
      description: Patterns.
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  keys: "{{ query('fileglob', 'keys/*.pub') }}"
  nothing: "{{ query('fileglob', '/no-such-folder/*') }}"
  # => []
RETURN:
  _value:
    description: Absolute paths, in the order in which the folder lists them.
    type: list
