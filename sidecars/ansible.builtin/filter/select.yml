DOCUMENTATION:
  name: select
  short_description: Keep the items that pass a test
  description: >-
    Finds the test as a template would, so any test works. Without a test, it keeps the items that
    are true.
  positional: args
  options:
    _input:
      description: The items. A false value, such as none, counts as an empty list.
      type: list
      required: true
    args:
      description: The test's name, and then its arguments.
      type: list
    kwargs:
      description: The test's keyword arguments.
      type: dict
EXAMPLES: |
  unprivileged: "{{ [22, 8080, 443] | select('>=', 1024) }}"
  # => [8080]
  filled: "{{ ['a', '', none] | select }}"
  # => ["a"]
RETURN:
  _value:
    description: The items that pass, in order.
    type: list
