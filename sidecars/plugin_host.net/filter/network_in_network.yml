DOCUMENTATION:
  name: network_in_network
  short_description: Say whether a network holds another
  description: Its network and broadcast addresses count as inside.
  positional: test
  options:
    _input:
      description: A network, or an address with a prefix length.
      type: str
      required: true
    test:
      description: The address or network to look for.
      type: str
EXAMPLES: |
  inside: "{{ '10.20.28.0/22' | plugin_host.net.network_in_network('10.20.30.0/23') }}"
  # => true
RETURN:
  _value:
    description: Whether all of O(test) is inside.
    type: bool
