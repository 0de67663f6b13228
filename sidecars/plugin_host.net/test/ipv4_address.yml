DOCUMENTATION:
  name: ipv4_address
  short_description: Is it an IPv4 address?
  description: Four decimal octets with no leading zeros and no prefix length.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '10.20.30.40' is plugin_host.net.ipv4_address }}"
  # => true
  does_not: "{{ '10.20.30.256' is plugin_host.net.ipv4_address }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
