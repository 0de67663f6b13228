DOCUMENTATION:
  name: reachable
  short_description: Did the task reach its host?
  description: The opposite of C(unreachable).
  options:
    _input:
      description: A task's result.
      type: dict
      required: true
EXAMPLES: |
  online: "{{ {'changed': false} is reachable }}"
  # => true
RETURN:
  _value:
    description: True unless the result's C(unreachable) is true.
    type: bool
