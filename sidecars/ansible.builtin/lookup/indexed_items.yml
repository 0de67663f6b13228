DOCUMENTATION:
  name: indexed_items
  short_description: Number the items of lists
  description: Flattens the terms by one level, and pairs each item with its position.
  options:
    _terms:
      description: Lists, or single items.
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  numbered: "{{ query('indexed_items', ['a', 'b']) }}"
  # => [[0, "a"], [1, "b"]]
RETURN:
  _value:
    description: Pairs of a position, from 0, and an item.
    type: list
