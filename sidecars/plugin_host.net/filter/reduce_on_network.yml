DOCUMENTATION:
  name: reduce_on_network
  short_description: Keep the addresses that lie in a network
  description: The items keep their order and their spelling.
  positional: network
  options:
    _input:
      description: Addresses and networks.
      type: list
      required: true
    network:
      description: The network that must hold them.
      type: str
EXAMPLES: |
  local: "{{ ['10.20.30.40', '10.21.0.1', '10.20.0.0/17'] | plugin_host.net.reduce_on_network('10.20.0.0/16') }}"
  # => ["10.20.30.40", "10.20.0.0/17"]
RETURN:
  _value:
    description: The items that are inside.
    type: list
