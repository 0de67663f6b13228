DOCUMENTATION:
  name: finished
  short_description: Has the async task finished?
  description: Reads the result's C(finished). A result without one passes, with a warning.
  options:
    _input:
      description: A task's result.
      type: dict
      required: true
EXAMPLES: |
  done: "{{ {'started': true, 'finished': false} is finished }}"
  # => false
RETURN:
  _value:
    description: True once the task is over.
    type: bool
