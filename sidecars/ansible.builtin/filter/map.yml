DOCUMENTATION:
  name: map
  short_description: Apply a filter to each item, or pick an attribute from each
  description: >-
    Finds the filter as a template would, so any filter works. An undefined item stays in the
    result, where V(select('defined'\)) can drop it.
  positional: args
  options:
    _input:
      description: The items. A false value, such as none, counts as an empty list.
      type: list
      required: true
    args:
      description: The filter's name, and then its arguments.
      type: list
    kwargs:
      description: The filter's keyword arguments. Without a filter, C(attribute) and C(default).
      type: dict
    attribute:
      description: The key or index to pick. Dots lead into nested values.
      type: raw
    default:
      description: With C(attribute), the result for an item that lacks it.
      type: raw
EXAMPLES: |
  numbers: "{{ ['ff', '10'] | map('int', base=16) }}"
  # => [255, 16]
  ports: "{{ [{'port': 8080}, {}] | map(attribute='port', default=80) }}"
  # => [8080, 80]
RETURN:
  _value:
    description: A result for each item.
    type: list
