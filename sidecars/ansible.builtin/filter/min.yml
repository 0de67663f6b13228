DOCUMENTATION:
  name: min
  short_description: Get the smallest item
  description: Of several equal items it gives the first.
  positional: case_sensitive, attribute
  options:
    _input:
      description: The items.
      type: list
      required: true
    case_sensitive:
      description: Count capitals as less than small letters.
      type: bool
      default: false
    attribute:
      description: Compare this key or index of each item. Dots lead into nested values.
      type: raw
EXAMPLES: |
  workers: "{{ [16, 4] | min }}"
  # => 4
RETURN:
  _value:
    description: The item, or an undefined value when the input is empty.
    type: raw
