DOCUMENTATION:
  name: even
  short_description: Is it an even number?
  description: Zero is even.
  options:
    _input:
      description: The number.
      type: int
      required: true
EXAMPLES: |
  left: "{{ range(5) | select('even') }}"
  # => [0, 2, 4]
RETURN:
  _value:
    description: True for a multiple of 2.
    type: bool
