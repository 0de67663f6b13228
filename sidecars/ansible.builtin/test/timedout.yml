DOCUMENTATION:
  name: timedout
  short_description: Did the task run out of time?
  description: Reads the C(period) in the result's C(timedout).
  options:
    _input:
      description: A task's result.
      type: dict
      required: true
EXAMPLES: |
  slow: "{{ {'failed': true, 'timedout': {'period': 30}} is timedout }}"
  # => true
RETURN:
  _value:
    description: True after a time-out.
    type: bool
