DOCUMENTATION:
  name: ipmath
  short_description: Add a number to an address
  description: The prefix length is dropped, and the result may lie in another network. Leaving the
    family's addresses is an error.
  positional: amount
  options:
    _input:
      description: An address, with or without a prefix length.
      type: str
      required: true
    amount:
      description: What to add. May be negative.
      type: int
      required: true
EXAMPLES: |
  later: "{{ '10.20.30.250' | plugin_host.net.ipmath(10) }}"
  # => "10.20.31.4"
  earlier: "{{ 'fd42::1:0/64' | plugin_host.net.ipmath(-1) }}"
  # => "fd42::ffff"
RETURN:
  _value:
    description: The address.
    type: str
