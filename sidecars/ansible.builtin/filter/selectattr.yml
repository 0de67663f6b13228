DOCUMENTATION:
  name: selectattr
  short_description: Keep the items whose attribute passes a test
  description: >-
    Without a test, it keeps the items whose attribute is true. Where some items lack the attribute,
    select those with C(defined) first.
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
  machines: [{name: a, role: web}, {name: b, role: db}, {name: c}]
  web: "{{ machines | selectattr('role', 'defined') | selectattr('role', 'eq', 'web') }}"
  # => [{"name": "a", "role": "web"}]
RETURN:
  _value:
    description: The items that pass, in order.
    type: list
