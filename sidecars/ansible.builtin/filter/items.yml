DOCUMENTATION:
  name: items
  short_description: List a dict's pairs
  description: Does the same as the dict's C(items) method.
  options:
    _input:
      description: The dict.
      type: dict
      required: true
EXAMPLES: |
  pairs: "{{ {'http': 80, 'ssh': 22} | items }}"
  # => [["http", 80], ["ssh", 22]]
RETURN:
  _value:
    description: A tuple of key and value for each pair.
    type: list
