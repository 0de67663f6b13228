DOCUMENTATION:
  name: sort
  short_description: Sort items
  description: >-
    Items that compare equal keep their order. Items that cannot be compared, such as text and a
    number, are an error.
  positional: reverse, case_sensitive, attribute
  options:
    _input:
      description: The items.
      type: list
      required: true
    reverse:
      description: Put the largest first.
      type: bool
      default: false
    case_sensitive:
      description: Sort capitals before small letters.
      type: bool
      default: false
    attribute:
      description: >-
        Sort by this key or index of each item. Dots lead into nested values, and commas separate
        several attributes.
      type: raw
EXAMPLES: |
  names: "{{ ['web', 'Proxy', 'db'] | sort }}"
  # => ["db", "Proxy", "web"]
  machines: [{name: b, rack: 2}, {name: c, rack: 1}, {name: a, rack: 2}]
  by_place: "{{ machines | sort(attribute='rack,name') | map(attribute='name') }}"
  # => ["c", "a", "b"]
RETURN:
  _value:
    description: The sorted items.
    type: list
