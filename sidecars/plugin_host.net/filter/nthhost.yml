DOCUMENTATION:
  name: nthhost
  short_description: Give the address at an index of a network
  description: Gives false for an index past the end.
  positional: query
  options:
    _input:
      description: A network, or an address with a prefix length.
      type: str
      required: true
    query:
      description: The index. V(0) is the network's own address and V(-1) its last.
      type: int
EXAMPLES: |
  router: "{{ '10.20.28.0/22' | plugin_host.net.nthhost(1) }}"
  # => "10.20.28.1"
  top: "{{ '10.20.28.0/22' | plugin_host.net.nthhost(-2) }}"
  # => "10.20.31.254"
RETURN:
  _value:
    description: The address.
    type: str
