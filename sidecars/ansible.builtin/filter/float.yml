DOCUMENTATION:
  name: float
  short_description: Convert to a floating-point number
  description: Reads text as Python does, so C(1e3), C(1_000) and C(inf) all work.
  positional: default
  options:
    _input:
      description: A number or text.
      type: raw
      required: true
    default:
      description: The result when the input is not a number.
      type: raw
      default: 0.0
EXAMPLES: |
  load: "{{ '0.75' | float }}"
  # => 0.75
  unknown: "{{ 'n/a' | float(-1.0) }}"
  # => -1.0
RETURN:
  _value:
    description: The number, or the default.
    type: float
