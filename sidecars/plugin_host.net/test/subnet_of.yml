DOCUMENTATION:
  name: subnet_of
  short_description: Is it a subnet of another network?
  description: A network is a subnet of itself.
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
  holds: "{{ '10.20.30.0/24' is plugin_host.net.subnet_of('10.20.0.0/16') }}"
  # => true
  does_not: "{{ '10.0.0.0/8' is plugin_host.net.subnet_of('10.20.0.0/16') }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
