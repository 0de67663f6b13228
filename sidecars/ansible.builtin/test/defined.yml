DOCUMENTATION:
  name: defined
  short_description: Does it exist?
  description: None is a value, so it counts as defined.
  options:
    _input:
      description: A variable, an item or any other expression.
      type: raw
      required: true
EXAMPLES: |
  settings: {port: 80}
  has_port: "{{ settings.port is defined }}"
  # => true
  has_key: "{{ settings.tls.key is defined }}"
  # => false
RETURN:
  _value:
    description: False for an undefined value.
    type: bool
