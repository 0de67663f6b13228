DOCUMENTATION:
  name: success
  short_description: Did the task succeed?
  description: The opposite of C(failed), so a skipped task passes too.
  aliases: [succeeded, successful]
  options:
    _input:
      description: A task's result.
      type: dict
      required: true
EXAMPLES: |
  fine: "{{ {'failed': false, 'rc': 0} is success }}"
  # => true
RETURN:
  _value:
    description: True unless the result's C(failed) is true.
    type: bool
