DOCUMENTATION:
  name: loopback
  short_description: Is it a loopback address?
  description: True for C(127.0.0.0/8) and C(::1). A mapped IPv4 address is judged as IPv4.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '127.0.0.53' is plugin_host.net.loopback }}"
  # => true
  does_not: "{{ '10.1.1.1' is plugin_host.net.loopback }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
