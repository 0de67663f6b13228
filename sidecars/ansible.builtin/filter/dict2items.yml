DOCUMENTATION:
  name: dict2items
  short_description: Turn a dict into a list of entries
  description: >-
    Makes a small dict for each key and its value, ready for a loop or for C(selectattr).
    C(items2dict) undoes it.
  positional: key_name, value_name
  options:
    _input:
      description: The dict.
      type: dict
      required: true
    key_name:
      description: Where an entry keeps the key.
      type: str
      default: key
    value_name:
      description: Where an entry keeps the value.
      type: str
      default: value
EXAMPLES: |
  entries: "{{ {'http': 80, 'ssh': 22} | dict2items(key_name='service', value_name='port') }}"
  # => [{"service": "http", "port": 80}, {"service": "ssh", "port": 22}]
RETURN:
  _value:
    description: The entries, in the dict's order.
    type: list
