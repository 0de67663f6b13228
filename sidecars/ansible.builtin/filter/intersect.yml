DOCUMENTATION:
  name: intersect
  short_description: Keep the items that two lists share
  description: Each item appears once, in the order it was first seen.
  positional: b
  options:
    _input:
      description: One list.
      type: list
      required: true
    b:
      description: The other.
      type: list
      required: true
EXAMPLES: |
  shared: "{{ [22, 80, 80] | intersect([80, 443]) }}"
  # => [80]
RETURN:
  _value:
    description: The items found in both.
    type: list
