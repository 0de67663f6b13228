DOCUMENTATION:
  name: ipv6_ipv4_mapped
  short_description: Is it an IPv4 address mapped into IPv6?
  description: True inside C(::ffff:0:0/96).
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '::ffff:10.1.2.3' is plugin_host.net.ipv6_ipv4_mapped }}"
  # => true
  does_not: "{{ '10.1.2.3' is plugin_host.net.ipv6_ipv4_mapped }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
