DOCUMENTATION:
  name: file
  short_description: Read files
  description: >-
    Gives the text of each file, decrypted if it is a vault. A relative name is looked for in the
    role, then beside the template or playbook, each time in C(files/) first.
  options:
    _terms:
      description: Names of files.
      type: list
    lstrip:
      description: Remove white space from the start.
      type: bool
      default: false
    rstrip:
      description: Remove white space from the end.
      type: bool
      default: true
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  has_root: "{{ 'root:' in lookup('file', '/etc/passwd') }}"
  # => true
RETURN:
  _value:
    description: The text of each file.
    type: list
