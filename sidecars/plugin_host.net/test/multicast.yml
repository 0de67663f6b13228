DOCUMENTATION:
  name: multicast
  short_description: Is it a multicast address?
  description: True for C(224.0.0.0/4) and C(ff00::/8). A mapped IPv4 address is judged as IPv4.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ 'ff02::fb' is plugin_host.net.multicast }}"
  # => true
  does_not: "{{ 'fe80::7' is plugin_host.net.multicast }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
