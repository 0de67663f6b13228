DOCUMENTATION:
  name: any
  short_description: Is some item true?
  description: An empty list fails.
  options:
    _input:
      description: The items.
      type: list
      required: true
EXAMPLES: |
  alive: "{{ [0, '', 'up'] is any }}"
  # => true
RETURN:
  _value:
    description: True when at least one item is true.
    type: bool
