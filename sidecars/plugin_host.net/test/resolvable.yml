DOCUMENTATION:
  name: resolvable
  short_description: Does the system's resolver know this host?
  description: A name must have an address, and an address a name. This may use the network.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ 'localhost' is plugin_host.net.resolvable }}"
  # => true
RETURN:
  _value:
    description: Whether it is so.
    type: bool
