DOCUMENTATION:
  name: root
  short_description: Take a root
  description: Fails when the root is not a real number.
  positional: base
  options:
    _input:
      description: The number.
      type: float
      required: true
    base:
      description: Which root to take.
      type: float
      default: 2
EXAMPLES: |
  side: "{{ 81 | root }}"
  # => 9.0
  edge: "{{ 8 | root(3) }}"
  # => 2.0
RETURN:
  _value:
    description: The root.
    type: float
