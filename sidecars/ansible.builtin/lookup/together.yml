DOCUMENTATION:
  name: together
  short_description: Zip lists
  description: Takes one item of each list for every row. Shorter lists are filled with none.
  options:
    _terms:
      description: One list or more.
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  rows: "{{ query('together', ['a', 'b'], [1]) }}"
  # => [["a", 1], ["b", null]]
RETURN:
  _value:
    description: The rows.
    type: list
