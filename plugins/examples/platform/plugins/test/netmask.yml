DOCUMENTATION:
  name: netmask
  short_description: Is it a netmask?
  description: True for exactly the inputs that P(example_corp.platform.to_cidr#filter) accepts.
  options:
    _input: {description: Any value., type: raw, required: true}
EXAMPLES: |
  good: "{{ '255.255.240.0' is example_corp.platform.netmask }}"
  # => true
  bad: "{{ '255.0.255.0' is example_corp.platform.netmask }}"
  # => false
RETURN:
  _value: {description: Whether it is a contiguous dotted-quad netmask., type: bool}
