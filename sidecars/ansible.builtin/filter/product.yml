DOCUMENTATION:
  name: product
  short_description: Pair every item with every item of other lists
  description: The last list changes fastest.
  positional: lists
  options:
    _input:
      description: The first list.
      type: list
      required: true
    lists:
      description: More lists.
      type: list
    repeat:
      description: Use the lists this many times over.
      type: int
      default: 1
EXAMPLES: |
  sockets: "{{ ['tcp', 'udp'] | product([53, 853]) }}"
  # => [["tcp", 53], ["tcp", 853], ["udp", 53], ["udp", 853]]
RETURN:
  _value:
    description: A tuple for each pairing.
    type: list
