DOCUMENTATION:
  name: ip4_hex
  short_description: Spell an IPv4 address in hexadecimal
  description: Two digits for each octet, as PXE file names and DHCP options want.
  positional: delimiter
  options:
    _input:
      description: An IPv4 address.
      type: str
      required: true
    delimiter:
      description: What to put between the octets.
      type: str
      default: ""
EXAMPLES: |
  option: "{{ '10.20.0.255' | plugin_host.net.ip4_hex(':') }}"
  # => "0a:14:00:ff"
RETURN:
  _value:
    description: The digits.
    type: str
