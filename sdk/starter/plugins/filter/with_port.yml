DOCUMENTATION:
  name: with_port
  short_description: Add a port to a host
  description: Gives C(host:port). An IPv6 address goes in brackets.
  positional: port
  options:
    _input: {description: A host's name or address., type: str, required: true}
    port: {description: The port., type: int, default: 443}
EXAMPLES: |
  # `plugin-host check` compares each entry with the "=>" line under it.
  site: "{{ 'example.com' | @NAMESPACE@.@NAME@.with_port }}"
  # => "example.com:443"
  local: "{{ '::1' | @NAMESPACE@.@NAME@.with_port(8080) }}"
  # => "[::1]:8080"
RETURN:
  _value: {description: The host and the port., type: str}
