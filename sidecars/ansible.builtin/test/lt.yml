DOCUMENTATION:
  name: lt
  short_description: Is it less than a value?
  description: The C(<) operator as a test, for C(select) and its kin.
  aliases: [lessthan, "<"]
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
  privileged: "{{ [22, 1024, 8080] | select('lt', 1024) }}"
  # => [22]
RETURN:
  _value:
    description: True when the input is less.
    type: bool
