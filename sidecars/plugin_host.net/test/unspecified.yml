DOCUMENTATION:
  name: unspecified
  short_description: Is it the unspecified address?
  description: True for C(0.0.0.0) and C(::). A mapped IPv4 address is judged as IPv4.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '::' is plugin_host.net.unspecified }}"
  # => true
  does_not: "{{ '::1' is plugin_host.net.unspecified }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
