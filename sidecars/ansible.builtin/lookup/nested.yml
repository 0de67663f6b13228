DOCUMENTATION:
  name: nested
  short_description: Combine every item of several lists
  description: >-
    The last list varies fastest. An item that is itself a list is flattened into its row.
  options:
    _terms:
      description: One list or more.
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  pairs: "{{ query('nested', ['a', 'b'], [1, 2]) }}"
  # => [["a", 1], ["a", 2], ["b", 1], ["b", 2]]
RETURN:
  _value:
    description: A row for each combination.
    type: list
