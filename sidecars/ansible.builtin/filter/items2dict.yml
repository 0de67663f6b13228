DOCUMENTATION:
  name: items2dict
  short_description: Turn a list of entries into a dict
  description: Takes a key and a value from each entry. When a key repeats, the last value wins.
  positional: key_name, value_name
  options:
    _input:
      description: The entries.
      type: list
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
  machines: [{name: web1, ip: 192.0.2.1}, {name: web2, ip: 192.0.2.2}]
  addresses: "{{ machines | items2dict(key_name='name', value_name='ip') }}"
  # => {"web1": "192.0.2.1", "web2": "192.0.2.2"}
RETURN:
  _value:
    description: The dict.
    type: dict
