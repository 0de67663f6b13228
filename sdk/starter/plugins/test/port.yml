DOCUMENTATION:
  name: port
  short_description: Is it a port number?
  description: True for an integer from V(1) to V(65535).
  options:
    _input: {description: Any value., type: raw, required: true}
EXAMPLES: |
  valid: "{{ 8080 is @NAMESPACE@.@NAME@.port }}"
  # => true
RETURN:
  _value: {description: Whether it is a port number., type: bool}
