DOCUMENTATION:
  name: supernet_of
  short_description: Does it hold another network?
  description: A network holds itself.
  positional: network_b
  options:
    _input:
      description: An address, or a network with no host bits.
      type: raw
      required: true
    network_b:
      description: An address, or a network with no host bits.
      type: str
      required: true
EXAMPLES: |
  holds: "{{ '10.0.0.0/8' is plugin_host.net.supernet_of('10.20.0.0/16') }}"
  # => true
  does_not: "{{ '10.20.30.0/24' is plugin_host.net.supernet_of('10.20.0.0/16') }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
