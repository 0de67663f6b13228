DOCUMENTATION:
  name: ipv6_teredo
  short_description: Is it a Teredo address?
  description: True inside C(2001::/32).
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '2001:0:5db8:506::1' is plugin_host.net.ipv6_teredo }}"
  # => true
  does_not: "{{ '2001:db8::1' is plugin_host.net.ipv6_teredo }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
