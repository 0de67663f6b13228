DOCUMENTATION:
  name: pprint
  short_description: Print a value in Python notation
  description: Long text and tuples are wrapped at 80 columns. Lists and dicts stay on one line,
    as in Ansible; P(ansible.builtin.to_nice_yaml#filter) lays those out.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ {'ports': [80, 443], 'tls': true} | pprint }}"
  # => "{'ports': [80, 443], 'tls': True}"
RETURN:
  _value:
    description: The printed value.
    type: str
