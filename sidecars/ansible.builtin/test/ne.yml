DOCUMENTATION:
  name: ne
  short_description: Does it differ from a value?
  description: The C(!=) operator as a test, for C(select) and its kin.
  aliases: ["!="]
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
  others: "{{ ['lo', 'eth0'] | select('ne', 'lo') }}"
  # => ["eth0"]
RETURN:
  _value:
    description: True when they differ.
    type: bool
