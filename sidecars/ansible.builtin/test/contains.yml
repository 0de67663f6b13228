DOCUMENTATION:
  name: contains
  short_description: Does it hold this value?
  description: The C(in) test turned round, which suits C(selectattr).
  positional: value
  options:
    _input:
      description: A list, a dict or text.
      type: raw
      required: true
    value:
      description: The item, key or piece of text to look for.
      type: raw
      required: true
EXAMPLES: |
  web: "{{ [{'ports': [80]}, {'ports': [22]}] | selectattr('ports', 'contains', 80) }}"
  # => [{"ports": [80]}]
RETURN:
  _value:
    description: True when the value is there.
    type: bool
