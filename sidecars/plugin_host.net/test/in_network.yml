DOCUMENTATION:
  name: in_network
  short_description: Is it inside a network?
  description: False when either side is invalid or has host bits, and when the families differ.
  positional: network
  options:
    _input:
      description: An address, or a network with no host bits.
      type: raw
      required: true
    network:
      description: An address, or a network with no host bits.
      type: str
      required: true
EXAMPLES: |
  holds: "{{ '10.20.30.40' is plugin_host.net.in_network('10.20.0.0/16') }}"
  # => true
  does_not: "{{ '10.21.0.1' is plugin_host.net.in_network('10.20.0.0/16') }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
