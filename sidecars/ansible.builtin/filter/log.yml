DOCUMENTATION:
  name: log
  short_description: Take a logarithm
  description: Fails unless the input is greater than zero.
  positional: base
  options:
    _input:
      description: The number.
      type: float
      required: true
    base:
      description: The base.
      type: float
      default: 2.718281828459045
EXAMPLES: |
  bits: "{{ 256 | log(2) }}"
  # => 8.0
RETURN:
  _value:
    description: The logarithm.
    type: float
