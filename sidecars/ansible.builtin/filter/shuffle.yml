DOCUMENTATION:
  name: shuffle
  short_description: Put items in random order
  description: With O(seed), the order is always the same, and is the one that Ansible gives.
  positional: seed
  options:
    _input:
      description: The items. Text gives its characters, and a dict its keys.
      type: list
      required: true
    seed:
      description: Text or a number. Empty text and 0 count as no seed.
      type: raw
EXAMPLES: |
  resolvers: "{{ ['ns1', 'ns2', 'ns3'] | shuffle(seed='web1') }}"
  # => ["ns1", "ns3", "ns2"]
RETURN:
  _value:
    description: The same items in another order.
    type: list
