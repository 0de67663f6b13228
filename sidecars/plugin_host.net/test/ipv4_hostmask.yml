DOCUMENTATION:
  name: ipv4_hostmask
  short_description: Is it an IPv4 hostmask?
  description: True for the hostmasks of /7 to /31.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '0.0.3.255' is plugin_host.net.ipv4_hostmask }}"
  # => true
  does_not: "{{ '255.255.252.0' is plugin_host.net.ipv4_hostmask }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
