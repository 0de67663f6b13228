DOCUMENTATION:
  name: join
  short_description: Join items into one text
  description: Prints each item that is not text already.
  positional: d, attribute
  options:
    _input:
      description: The items.
      type: list
      required: true
    d:
      description: What goes between two items.
      type: str
      default: ""
    attribute:
      description: Join this key or index of each item. Dots lead into nested values.
      type: raw
EXAMPLES: |
  ports: "{{ [80, 443] | join(',') }}"
  # => "80,443"
  names: "{{ [{'name': 'a'}, {'name': 'b'}] | join(' ', attribute='name') }}"
  # => "a b"
RETURN:
  _value:
    description: The text.
    type: str
