DOCUMENTATION:
  name: mandatory
  short_description: Fail when a value is undefined
  description: A later C(default) does not catch this failure.
  positional: msg
  options:
    _input:
      description: A value that may be undefined.
      type: raw
      required: true
    msg:
      description: The message to fail with.
      type: str
EXAMPLES: |
  region: eu-west
  checked: "{{ region | mandatory('set region first') }}"
  # => "eu-west"
RETURN:
  _value:
    description: The input.
    type: raw
