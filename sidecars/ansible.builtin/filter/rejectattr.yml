DOCUMENTATION:
  name: rejectattr
  short_description: Drop the items whose attribute passes a test
  description: Without a test, it drops the items whose attribute is true.
  positional: args
  options:
    _input:
      description: The items. A false value, such as none, counts as an empty list.
      type: list
      required: true
    args:
      description: >-
        The attribute, the test's name, and then the test's arguments. Dots in the attribute lead
        into nested values.
      type: list
    kwargs:
      description: The test's keyword arguments.
      type: dict
EXAMPLES: |
  serving: "{{ [{'name': 'a', 'drained': true}, {'name': 'b', 'drained': false}] | rejectattr('drained') }}"
  # => [{"name": "b", "drained": false}]
RETURN:
  _value:
    description: The other items, in order.
    type: list
