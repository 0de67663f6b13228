DOCUMENTATION:
  name: pow
  short_description: Raise a number to a power
  description: Always gives a float. The C(**) operator keeps integers exact.
  positional: y
  options:
    _input:
      description: The number.
      type: float
      required: true
    "y":
      description: The exponent.
      type: float
      required: true
EXAMPLES: |
  size: "{{ 2 | pow(10) }}"
  # => 1024.0
RETURN:
  _value:
    description: The power.
    type: float
