DOCUMENTATION:
  name: float
  short_description: Is it a floating-point number?
  description: Integers and text are not.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  floats: "{{ [1, 1.5, '1.5'] | select('float') }}"
  # => [1.5]
RETURN:
  _value:
    description: True for a float.
    type: bool
