DOCUMENTATION:
  name: flatten
  short_description: Open up nested lists
  description: Puts the items of each inner list in that list's place.
  positional: levels, skip_nulls
  options:
    _input:
      description: A list that may hold lists.
      type: list
      required: true
    levels:
      description: How many levels to open. All of them when left out.
      type: int
    skip_nulls:
      description: Drop none, and the texts C(None) and C(null).
      type: bool
      default: true
EXAMPLES: |
  flat: "{{ [1, [2, [3, none]]] | flatten }}"
  # => [1, 2, 3]
  one_level: "{{ [1, [2, [3]]] | flatten(1) }}"
  # => [1, 2, [3]]
RETURN:
  _value:
    description: The flat list.
    type: list
