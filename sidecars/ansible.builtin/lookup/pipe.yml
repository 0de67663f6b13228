DOCUMENTATION:
  name: pipe
  short_description: Read a command's output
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
  answer: "{{ lookup('pipe', 'echo ready') }}"
  # => "ready"
RETURN:
  _value:
    description: The output of each command, without white space at its end.
    type: list
