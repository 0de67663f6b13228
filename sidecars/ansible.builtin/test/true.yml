DOCUMENTATION:
  name: "true"
  short_description: Is it the boolean true?
  description: The number 1 is not. The C(truthy) test takes that too.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  exact: "{{ [true, 1, 'yes'] | select('true') }}"
  # => [true]
RETURN:
  _value:
    description: True for true alone.
    type: bool
