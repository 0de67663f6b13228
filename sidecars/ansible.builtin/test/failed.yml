DOCUMENTATION:
  name: failed
  short_description: Did the task fail?
  description: Reads the result's C(failed), and not its exit status.
  aliases: [failure]
  options:
    _input:
      description: A task's result.
      type: dict
      required: true
EXAMPLES: |
  retry: "{{ {'failed': true, 'rc': 2} is failed }}"
  # => true
RETURN:
  _value:
    description: True after a failure.
    type: bool
