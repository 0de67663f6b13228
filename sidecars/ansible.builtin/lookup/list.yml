DOCUMENTATION:
  name: list
  short_description: Give the terms as they are
  description: Flattens nothing, unlike the C(items) lookup.
  options:
    _terms:
      description: Any values.
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  same: "{{ query('list', [1, 2], 3) }}"
  # => [[1, 2], 3]
RETURN:
  _value:
    description: The terms.
    type: list
