DOCUMENTATION:
  name: gt
  short_description: Is it greater than a value?
  description: The C(>) operator as a test, for C(select) and its kin.
  aliases: [greaterthan, ">"]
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
  large: "{{ [1, 2, 4] | select('gt', 2) }}"
  # => [4]
RETURN:
  _value:
    description: True when the input is greater.
    type: bool
