DOCUMENTATION:
  name: ipv6form
  short_description: Spell an IPv6 address in full or in short
  description: V(compress) and V(expand) let an IPv4 address through.
  positional: format
  options:
    _input:
      description: An address.
      type: str
      required: true
    format:
      description: V(compress) is the shortest form, V(expand) has every digit, and V(x509) has
        every group with no leading zeros.
      type: str
      required: true
      choices: [compress, expand, x509]
EXAMPLES: |
  full: "{{ '2001:db8:7::9' | plugin_host.net.ipv6form('expand') }}"
  # => "2001:0db8:0007:0000:0000:0000:0000:0009"
  certificate: "{{ '2001:db8:7::9' | plugin_host.net.ipv6form('x509') }}"
  # => "2001:db8:7:0:0:0:0:9"
RETURN:
  _value:
    description: The address.
    type: str
