DOCUMENTATION:
  name: private
  short_description: Is it a private address?
  description: True for what IANA marks as not globally reachable, except C(100.64.0.0/10). A mapped
    IPv4 address is judged as IPv4.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '192.168.1.1' is plugin_host.net.private }}"
  # => true
  does_not: "{{ '172.32.0.1' is plugin_host.net.private }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
