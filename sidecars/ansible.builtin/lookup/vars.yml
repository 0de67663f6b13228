DOCUMENTATION:
  name: vars
  short_description: Read variables by name
  description: Serves where a name is itself computed.
  options:
    _terms:
      description: Names of variables.
      type: list
    default:
      description: What a missing variable gives. Without it, the result is undefined.
      type: raw
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  port_tls: 443
  port: "{{ lookup('vars', 'port_' ~ 'tls') }}"
  # => 443
RETURN:
  _value:
    description: The value of each variable.
    type: list
