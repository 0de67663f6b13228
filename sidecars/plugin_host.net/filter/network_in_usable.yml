DOCUMENTATION:
  name: network_in_usable
  short_description: Say whether a network's usable addresses hold another
  description: Its network and broadcast addresses count as outside.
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
  host: "{{ '10.20.28.0/22' | plugin_host.net.network_in_usable('10.20.28.1') }}"
  # => true
  broadcast: "{{ '10.20.28.0/22' | plugin_host.net.network_in_usable('10.20.31.255') }}"
  # => false
RETURN:
  _value:
    description: Whether all of O(test) is usable.
    type: bool
