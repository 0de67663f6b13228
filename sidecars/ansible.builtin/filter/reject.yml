DOCUMENTATION:
  name: reject
  short_description: Drop the items that pass a test
  description: Without a test, it drops the items that are true.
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
  others: "{{ ['lo', 'eth0'] | reject('eq', 'lo') }}"
  # => ["eth0"]
RETURN:
  _value:
    description: The other items, in order.
    type: list
