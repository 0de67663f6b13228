DOCUMENTATION:
  name: usable_range
  short_description: List every address of a network
  description: The network and broadcast addresses are listed too. A network of more than 1,048,576
    addresses is refused.
  options:
    _input:
      description: An address, or a network with no host bits.
      type: str
      required: true
EXAMPLES: |
  link: "{{ '10.8.8.4/31' | plugin_host.net.usable_range }}"
  # => {"usable_ips": ["10.8.8.4", "10.8.8.5"], "number_of_ips": 2}
RETURN:
  _value:
    description: The list C(usable_ips) and its length C(number_of_ips).
    type: dict
