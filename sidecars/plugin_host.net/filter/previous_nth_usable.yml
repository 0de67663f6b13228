DOCUMENTATION:
  name: previous_nth_usable
  short_description: Step back among a network's usable addresses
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
  earlier: "{{ '10.8.8.9/24' | plugin_host.net.previous_nth_usable(8) }}"
  # => "10.8.8.1"
RETURN:
  _value:
    description: The address.
    type: str
