DOCUMENTATION:
  name: ipv6_address
  short_description: Is it an IPv6 address?
  description: It may have a zone, but no prefix length.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ 'fe80::7%eth0' is plugin_host.net.ipv6_address }}"
  # => true
  does_not: "{{ 'fd42::/64' is plugin_host.net.ipv6_address }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
