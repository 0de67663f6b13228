DOCUMENTATION:
  name: bool
  short_description: Read a value as true or false
  description: >-
    True for the number 1 and for the words C(true), C(yes), C(on) and C(1) in any case. Everything
    else is false.
  options:
    _input:
      description: Text, a number or a boolean.
      type: raw
      required: true
EXAMPLES: |
  flags: "{{ ['Yes', 'off', 1, 'enabled'] | map('bool') }}"
  # => [true, false, true, false]
RETURN:
  _value:
    description: The reading.
    type: bool
