DOCUMENTATION:
  name: to_cidr
  short_description: Turn a netmask into a prefix length
  version_added: 1.0.0
  description:
    - Counts the one bits of a dotted-quad IPv4 netmask, so V(255.255.240.0) gives V(20).
    - It fails when O(_input) is no dotted quad, or when its one bits are B(not contiguous).
  options:
    _input: {description: A dotted-quad netmask., type: str, required: true}
  seealso:
    - {plugin: example_corp.platform.netmask, plugin_type: test}
EXAMPLES: |
  prefix: "{{ '255.255.240.0' | example_corp.platform.to_cidr }}"
  # => 20
RETURN:
  _value: {description: 'The prefix length, from V(0) to V(32).', type: int}
