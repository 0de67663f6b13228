DOCUMENTATION:
  name: items
  short_description: Flatten lists by one level
  description: Gives the items of each term that is a list, and any other term as it is.
  options:
    _terms:
      description: Lists, or single items.
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  all: "{{ query('items', [1, 2], 3) }}"
  # => [1, 2, 3]
RETURN:
  _value:
    description: The items.
    type: list
