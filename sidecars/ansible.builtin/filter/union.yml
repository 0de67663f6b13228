DOCUMENTATION:
  name: union
  short_description: Gather the items of two lists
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
  all: "{{ [1, 2] | union([2, 3]) }}"
  # => [1, 2, 3]
RETURN:
  _value:
    description: The items found in either.
    type: list
