DOCUMENTATION:
  name: sameas
  short_description: Is it the very same value?
  description: Stricter than C(eq). Use it for true, false and none.
  positional: other
  options:
    _input:
      description: Any value.
      type: raw
      required: true
    other:
      description: The value to compare with.
      type: raw
      required: true
EXAMPLES: |
  exact: "{{ 0 is sameas(false) }}"
  # => false
RETURN:
  _value:
    description: True when both are one value.
    type: bool
