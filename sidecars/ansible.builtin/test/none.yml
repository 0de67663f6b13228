DOCUMENTATION:
  name: none
  short_description: Is it none?
  description: YAML writes none as C(null) or C(~).
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  given: "{{ [0, none, ''] | reject('none') }}"
  # => [0, ""]
RETURN:
  _value:
    description: True for none.
    type: bool
