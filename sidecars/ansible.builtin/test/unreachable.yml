DOCUMENTATION:
  name: unreachable
  short_description: Was the task's host out of reach?
  description: Reads the result's C(unreachable).
  options:
    _input:
      description: A task's result.
      type: dict
      required: true
EXAMPLES: |
  offline: "{{ {'unreachable': true} is unreachable }}"
  # => true
RETURN:
  _value:
    description: True when no connection was made.
    type: bool
