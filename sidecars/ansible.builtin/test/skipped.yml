DOCUMENTATION:
  name: skipped
  short_description: Was the task skipped?
  description: Reads the result's C(skipped).
  aliases: [skip]
  options:
    _input:
      description: A task's result.
      type: dict
      required: true
EXAMPLES: |
  idle: "{{ {'changed': false, 'skipped': true} is skipped }}"
  # => true
RETURN:
  _value:
    description: True when the task did not run.
    type: bool
