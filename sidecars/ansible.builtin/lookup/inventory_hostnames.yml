DOCUMENTATION:
  name: inventory_hostnames
  short_description: List the hosts that match a pattern
  description: >-
    Reads the variable C(groups). A pattern is a name, a wildcard or C(~REGEX), perhaps with
    C([N]) or C([N:M]) after it. C(&) before it intersects, and C(!) excludes.
  options:
    _terms:
      description: Patterns, separated by commas or colons.
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  groups: {all: [web1, web2, db1], web: [web1, web2]}
  hosts: "{{ query('inventory_hostnames', 'web:!web2') }}"
  # => ["web1"]
RETURN:
  _value:
    description: The names of the hosts.
    type: list
