DOCUMENTATION:
  name: odd
  short_description: Is it an odd number?
  description: Negative numbers can be odd too.
  options:
    _input:
      description: The number.
      type: int
      required: true
EXAMPLES: |
  has_majority: "{{ 3 is odd }}"
  # => true
RETURN:
  _value:
    description: True when dividing by 2 leaves 1.
    type: bool
