DOCUMENTATION:
  name: integer
  short_description: Is it an integer?
  description: Booleans, floats and text are not.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  integers: "{{ [1, 1.0, '1', true] | select('integer') }}"
  # => [1]
RETURN:
  _value:
    description: True for an integer.
    type: bool
