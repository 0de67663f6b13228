DOCUMENTATION:
  name: next_nth_usable
  short_description: Step forward among a network's usable addresses
  description: Gives none when the step leaves them.
  positional: offset
  options:
    _input:
      description: A network, or an address with a prefix length.
      type: str
      required: true
    offset:
      description: How far to step.
      type: int
EXAMPLES: |
  later: "{{ '10.8.8.9/24' | plugin_host.net.next_nth_usable(3) }}"
  # => "10.8.8.12"
  too_far: "{{ '10.8.8.9/24' | plugin_host.net.next_nth_usable(246) }}"
  # => null
RETURN:
  _value:
    description: The address.
    type: str
