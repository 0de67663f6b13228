DOCUMENTATION:
  name: le
  short_description: Is it at most a value?
  description: The C(<=) operator as a test, for C(select) and its kin.
  aliases: ["<="]
  positional: _other
  options:
    _input:
      description: A number, text, a list or a date.
      type: raw
      required: true
    _other:
      description: The value to compare with.
      type: raw
      required: true
EXAMPLES: |
  small: "{{ [1, 2, 4] | select('le', 2) }}"
  # => [1, 2]
RETURN:
  _value:
    description: True when the input is less or equal.
    type: bool
