DOCUMENTATION:
  name: public
  short_description: Is it a public address?
  description: True unless IANA marks it as not globally reachable. A mapped IPv4 address is judged
    as IPv4.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '172.32.0.1' is plugin_host.net.public }}"
  # => true
  does_not: "{{ '100.64.1.1' is plugin_host.net.public }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
