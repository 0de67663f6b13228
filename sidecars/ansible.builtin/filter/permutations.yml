DOCUMENTATION:
  name: permutations
  short_description: List the ways to order some items
  description: Order counts, so two items give two results.
  positional: r
  options:
    _input:
      description: The items.
      type: list
      required: true
    r:
      description: How many items an ordering has. All of them when left out.
      type: int
EXAMPLES: |
  routes: "{{ ['ams', 'fra'] | permutations }}"
  # => [["ams", "fra"], ["fra", "ams"]]
RETURN:
  _value:
    description: A tuple for each ordering.
    type: list
