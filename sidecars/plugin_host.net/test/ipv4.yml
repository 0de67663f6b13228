DOCUMENTATION:
  name: ipv4
  short_description: Is it an IPv4 address or network?
  description: A network must have no host bits.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '10.20.0.0/16' is plugin_host.net.ipv4 }}"
  # => true
  does_not: "{{ 'fd42::1' is plugin_host.net.ipv4 }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
