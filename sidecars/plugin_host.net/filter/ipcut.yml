DOCUMENTATION:
  name: ipcut
  short_description: Keep the first or the last bits of an address
  description: The bits that are kept are grouped from the left, by 8 for IPv4 and by 16 for IPv6.
  positional: amount
  options:
    _input:
      description: An address.
      type: str
      required: true
    amount:
      description: How many bits to keep, from the end if negative.
      type: int
      required: true
EXAMPLES: |
  site: "{{ '2001:db8:7:c::9' | plugin_host.net.ipcut(64) }}"
  # => "2001:db8:7:c"
  host: "{{ '10.20.30.40' | plugin_host.net.ipcut(-8) }}"
  # => "40"
RETURN:
  _value:
    description: The groups.
    type: str
