DOCUMENTATION:
  name: lines
  short_description: Read a command's output line by line
  description: >-
    Runs each command with C(/bin/sh) in the playbook's folder, and fails if the command does. Put
    the C(quote) filter on any variable in it.
  options:
    _terms:
      description: Shell commands.
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  numbers: "{{ query('lines', 'echo 1; echo 2') }}"
  # => ["1", "2"]
RETURN:
  _value:
    description: The lines, without their endings.
    type: list
