DOCUMENTATION:
  name: format
  short_description: Fill values into a printf-style pattern
  description: Works as Python's C(%) operator does. Give the values by position or by keyword,
    but not both ways.
  options:
    _input:
      description: A pattern with fields such as C(%s), C(%05d) or V(%(name\)s).
      type: str
      required: true
    args:
      description: The values for the fields, in order.
      type: list
    kwargs:
      description: The values for the named fields.
      type: dict
EXAMPLES: |
  result: "{{ '%s-%03d' | format('web', 7) }}"
  # => "web-007"
  another: "{{ '%(load).1f%%' | format(load=93.27) }}"
  # => "93.3%"
RETURN:
  _value:
    description: The filled pattern.
    type: str
