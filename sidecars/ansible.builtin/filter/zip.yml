DOCUMENTATION:
  name: zip
  short_description: Pair items by position
  description: Stops at the end of the shortest list.
  positional: lists
  options:
    _input:
      description: The first list.
      type: list
      required: true
    lists:
      description: More lists.
      type: list
    strict:
      description: Fail unless the lists have one length.
      type: bool
      default: false
EXAMPLES: |
  pairs: "{{ ['http', 'ssh'] | zip([80, 22, 25]) }}"
  # => [["http", 80], ["ssh", 22]]
RETURN:
  _value:
    description: A tuple for each position.
    type: list
