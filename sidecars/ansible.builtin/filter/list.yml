DOCUMENTATION:
  name: list
  short_description: Convert to a list
  description: Text gives its characters and a dict its keys. A list gives a copy.
  options:
    _input:
      description: Whatever a C(for) loop takes.
      type: raw
      required: true
EXAMPLES: |
  keys: "{{ {'http': 80, 'ssh': 22} | list }}"
  # => ["http", "ssh"]
  drives: "{{ 'bcd' | list }}"
  # => ["b", "c", "d"]
RETURN:
  _value:
    description: A new list.
    type: list
