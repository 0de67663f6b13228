DOCUMENTATION:
  name: symmetric_difference
  short_description: Keep the items that only one of two lists has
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
  drift: "{{ [1, 2] | symmetric_difference([2, 3]) }}"
  # => [1, 3]
RETURN:
  _value:
    description: The items that the lists do not share.
    type: list
