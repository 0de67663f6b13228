DOCUMENTATION:
  name: ipv6_sixtofour
  short_description: Is it a 6to4 address?
  description: True inside C(2002::/16).
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '2002:5db8:506::1' is plugin_host.net.ipv6_sixtofour }}"
  # => true
  does_not: "{{ '2003::1' is plugin_host.net.ipv6_sixtofour }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
