DOCUMENTATION:
  name: attr
  short_description: Get an attribute or a method by name
  description: >-
    Looks only at attributes and methods. Unlike C(value.name), it never gives an item of a dict.
  positional: name
  options:
    _input:
      description: Any value.
      type: raw
      required: true
    name:
      description: The attribute's name.
      type: str
      required: true
EXAMPLES: |
  year: "{{ '2031-05-17 08:00:00' | to_datetime | attr('year') }}"
  # => 2031
RETURN:
  _value:
    description: The attribute, or an undefined value when there is none.
    type: raw
