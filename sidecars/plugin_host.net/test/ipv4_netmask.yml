DOCUMENTATION:
  name: ipv4_netmask
  short_description: Is it an IPv4 netmask?
  description: True for the netmasks of /7 to /32.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '255.255.252.0' is plugin_host.net.ipv4_netmask }}"
  # => true
  does_not: "{{ '255.0.255.0' is plugin_host.net.ipv4_netmask }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
