DOCUMENTATION:
  name: abs
  short_description: Drop the sign of a number
  description: Gives the distance of a number from zero. A duration works too.
  options:
    _input:
      description: A number or a duration.
      type: raw
      required: true
EXAMPLES: |
  drift: "{{ -12.5 | abs }}"
  # => 12.5
RETURN:
  _value:
    description: The input without its sign.
    type: raw
