DOCUMENTATION:
  name: dict
  short_description: Turn dicts into key and value pairs
  description: Gives a dict of C(key) and C(value) for each entry, in order.
  options:
    _terms:
      description: Dicts.
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  entries: "{{ query('dict', {'web': 4}) }}"
  # => [{"key": "web", "value": 4}]
RETURN:
  _value:
    description: The entries.
    type: list
