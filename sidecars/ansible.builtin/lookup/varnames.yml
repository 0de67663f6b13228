DOCUMENTATION:
  name: varnames
  short_description: List the variables whose names match
  description: Searches each name with a regular expression. No variable is rendered.
  options:
    _terms:
      description: Regular expressions.
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  app_port: 80
  app_user: www
  names: "{{ query('varnames', '^app_') }}"
  # => ["app_port", "app_user"]
RETURN:
  _value:
    description: The names, for each pattern in turn.
    type: list
