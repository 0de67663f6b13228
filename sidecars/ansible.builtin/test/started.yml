DOCUMENTATION:
  name: started
  short_description: Has the async task started?
  description: Reads the result's C(started). A result without one passes, with a warning.
  options:
    _input:
      description: A task's result.
      type: dict
      required: true
EXAMPLES: |
  running: "{{ {'started': true, 'finished': false} is started }}"
  # => true
RETURN:
  _value:
    description: True once the task has begun.
    type: bool
