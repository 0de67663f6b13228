DOCUMENTATION:
  name: "false"
  short_description: Is it the boolean false?
  description: Zero, none and empty text are not. The C(falsy) test takes those too.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  exact: "{{ [false, 0, ''] | select('false') }}"
  # => [false]
RETURN:
  _value:
    description: True for false alone.
    type: bool
