DOCUMENTATION:
  name: divisibleby
  short_description: Is it a multiple of a number?
  description: Dividing by zero is an error.
  positional: num
  options:
    _input:
      description: The number.
      type: int
      required: true
    num:
      description: The divisor.
      type: int
      required: true
EXAMPLES: |
  aligned: "{{ 8192 is divisibleby(4096) }}"
  # => true
RETURN:
  _value:
    description: True when nothing remains.
    type: bool
