DOCUMENTATION:
  name: zip_longest
  short_description: Pair items by position, filling gaps
  description: Goes on to the end of the longest list.
  positional: lists
  options:
    _input:
      description: The first list.
      type: list
      required: true
    lists:
      description: More lists.
      type: list
    fillvalue:
      description: Stands in for the items that a shorter list lacks.
      type: raw
EXAMPLES: |
  pairs: "{{ ['http', 'ssh'] | zip_longest([80], fillvalue=0) }}"
  # => [["http", 80], ["ssh", 0]]
RETURN:
  _value:
    description: A tuple for each position.
    type: list
