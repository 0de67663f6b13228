DOCUMENTATION:
  name: number
  short_description: Is it a number?
  description: Integers and floats are, and so are booleans. Text is not.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  numbers: "{{ [1, 1.5, '2'] | select('number') }}"
  # => [1, 1.5]
RETURN:
  _value:
    description: True for a number.
    type: bool
