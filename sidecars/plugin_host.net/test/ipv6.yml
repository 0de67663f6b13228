DOCUMENTATION:
  name: ipv6
  short_description: Is it an IPv6 address or network?
  description: A network must have no host bits.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ 'fd42::/64' is plugin_host.net.ipv6 }}"
  # => true
  does_not: "{{ '10.1.1.1' is plugin_host.net.ipv6 }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
