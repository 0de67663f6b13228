DOCUMENTATION:
  name: eq
  short_description: Is it equal to a value?
  description: The C(==) operator as a test, for C(select) and its kin.
  aliases: [equalto, "=="]
  positional: _other
  options:
    _input:
      description: Any value.
      type: raw
      required: true
    _other:
      description: The value to compare with.
      type: raw
      required: true
EXAMPLES: |
  matches: "{{ [1, '1', 1.0] | select('eq', 1) }}"
  # => [1, 1.0]
RETURN:
  _value:
    description: True when they are equal.
    type: bool
