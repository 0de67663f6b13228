DOCUMENTATION:
  name: sum
  short_description: Add items up
  description: Adds numbers, or with a list as C(start), joins lists.
  positional: attribute, start
  options:
    _input:
      description: The items.
      type: list
      required: true
    attribute:
      description: Add this key or index of each item. Dots lead into nested values.
      type: raw
    start:
      description: What the items are added to.
      type: raw
      default: 0
EXAMPLES: |
  cpus: "{{ [{'cpus': 2}, {'cpus': 8}] | sum(attribute='cpus') }}"
  # => 10
  ports: "{{ [[80], [443, 8443]] | sum(start=[]) }}"
  # => [80, 443, 8443]
RETURN:
  _value:
    description: The total.
    type: raw
