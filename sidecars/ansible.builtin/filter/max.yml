DOCUMENTATION:
  name: max
  short_description: Get the largest item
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
  peak: "{{ [3, 9, 4] | max }}"
  # => 9
  biggest: "{{ [{'cpus': 2}, {'cpus': 8}] | max(attribute='cpus') }}"
  # => {"cpus": 8}
RETURN:
  _value:
    description: The item, or an undefined value when the input is empty.
    type: raw
