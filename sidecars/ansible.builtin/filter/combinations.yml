DOCUMENTATION:
  name: combinations
  short_description: List the ways to choose some items
  description: >-
    Order does not count, so each choice appears once, with its items in their original order.
  positional: r
  options:
    _input:
      description: The items to choose from.
      type: list
      required: true
    r:
      description: How many to choose.
      type: int
      required: true
EXAMPLES: |
  links: "{{ ['ams', 'fra', 'lon'] | combinations(2) }}"
  # => [["ams", "fra"], ["ams", "lon"], ["fra", "lon"]]
RETURN:
  _value:
    description: A tuple for each choice.
    type: list
