DOCUMENTATION:
  name: ipsubnet
  short_description: Split a network, or find the network around an address
  description:
    - With no query, gives the network without its host bits. Gives false for what is not an
      address, and for an index that is out of range.
    - The time taken does not depend on how many subnets there are.
  positional: query, index
  options:
    _input:
      description: A network or an address.
      type: str
      required: true
    query:
      description:
        - A prefix length. For a network, counts its subnets of that length; for an address, gives
          the network of that length around it.
        - Or a wider network, to give the input's place in it, counted from 1.
      type: str
      default: ""
    index:
      description: Which subnet to give in place of the count, from 0, or from the end if negative.
        For an address, how many bits to add to the prefix length.
      type: int
EXAMPLES: |
  count: "{{ '10.64.0.0/14' | plugin_host.net.ipsubnet(22) }}"
  # => "256"
  third: "{{ '10.64.0.0/14' | plugin_host.net.ipsubnet(22, 2) }}"
  # => "10.64.8.0/22"
  around: "{{ '10.20.30.40' | plugin_host.net.ipsubnet(19) }}"
  # => "10.20.0.0/19"
  place: "{{ '10.20.30.64/26' | plugin_host.net.ipsubnet('10.20.28.0/22') }}"
  # => "10"
RETURN:
  _value:
    description: A network, or a number as text.
    type: str
