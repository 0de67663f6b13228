DOCUMENTATION:
  name: reserved
  short_description: Is it a reserved address?
  description: True for C(240.0.0.0/4) and for the IPv6 space that the IETF has not assigned. A
    mapped IPv4 address is judged as IPv4.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '240.0.0.9' is plugin_host.net.reserved }}"
  # => true
  does_not: "{{ '10.1.1.1' is plugin_host.net.reserved }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
