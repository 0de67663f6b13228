DOCUMENTATION:
  name: ipv4
  short_description: Keep only IPv4, and ask something about it
  description: The same as P(plugin_host.net.ipaddr#filter) with C(version=4).
  positional: query
  options:
    _input:
      description: An address, a network, an integer, or a list of them.
      type: raw
      required: true
    query:
      description: A query of P(plugin_host.net.ipaddr#filter).
      type: str
      default: ""
EXAMPLES: |
  old: "{{ ['10.1.1.1/24', 'fd42::1'] | plugin_host.net.ipv4('address') }}"
  # => ["10.1.1.1"]
RETURN:
  _value:
    description: The answer, or a list of answers.
    type: raw
