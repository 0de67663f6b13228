DOCUMENTATION:
  name: ip
  short_description: Is it an IP address or network?
  description: A network must have no host bits.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '10.20.0.0/16' is plugin_host.net.ip }}"
  # => true
  does_not: "{{ '10.20.30.40/16' is plugin_host.net.ip }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
