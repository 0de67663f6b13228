DOCUMENTATION:
  name: slaac
  short_description: Give the address that a host would choose by SLAAC
  description: Gives false unless the input is IPv6 and O(query) is a hardware address.
  positional: query
  options:
    _input:
      description: An IPv6 network.
      type: str
      required: true
    query:
      description: The host's hardware address.
      type: str
EXAMPLES: |
  address: "{{ '2001:db8:7:c::/64' | plugin_host.net.slaac('52:54:00:9e:0b:f3') }}"
  # => "2001:db8:7:c:5054:ff:fe9e:bf3"
RETURN:
  _value:
    description: The address.
    type: str
