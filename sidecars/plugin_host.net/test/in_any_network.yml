DOCUMENTATION:
  name: in_any_network
  short_description: Is it inside at least one of these networks?
  description: Items that are not networks hold nothing.
  positional: networks
  options:
    _input:
      description: An address, or a network with no host bits.
      type: raw
      required: true
    networks:
      description: Networks with no host bits.
      type: list
      required: true
EXAMPLES: |
  holds: "{{ '10.20.30.40' is plugin_host.net.in_any_network(['10.20.0.0/16', '10.0.0.0/8']) }}"
  # => true
  does_not: "{{ '192.168.0.1' is plugin_host.net.in_any_network(['10.20.0.0/16', '10.0.0.0/8']) }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
