DOCUMENTATION:
  name: all
  short_description: Is every item true?
  description: An empty list passes.
  options:
    _input:
      description: The items.
      type: list
      required: true
EXAMPLES: |
  healthy: "{{ [true, 1, ''] is all }}"
  # => false
RETURN:
  _value:
    description: False when some item is false.
    type: bool
