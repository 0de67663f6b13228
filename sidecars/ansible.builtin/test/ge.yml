DOCUMENTATION:
  name: ge
  short_description: Is it at least a value?
  description: The C(>=) operator as a test, for C(select) and its kin.
  aliases: [">="]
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
  unprivileged: "{{ [22, 1024, 8080] | select('ge', 1024) }}"
  # => [1024, 8080]
RETURN:
  _value:
    description: True when the input is greater or equal.
    type: bool
