DOCUMENTATION:
  name: difference
  short_description: Keep the items that another list lacks
  description: Each item appears once, in the order it was first seen.
  positional: b
  options:
    _input:
      description: The items.
      type: list
      required: true
    b:
      description: The items to leave out.
      type: list
      required: true
EXAMPLES: |
  missing: "{{ [22, 80, 22] | difference([80, 443]) }}"
  # => [22]
RETURN:
  _value:
    description: The items found only in the input.
    type: list
