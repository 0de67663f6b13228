DOCUMENTATION:
  name: rekey_on_member
  short_description: Index dicts by one of their values
  description: Each dict goes into the result whole, under the value that it has for C(key).
  positional: key, duplicates
  options:
    _input:
      description: A list of dicts, or a dict of dicts.
      type: raw
      required: true
    key:
      description: The key whose value names each dict.
      type: str
      required: true
    duplicates:
      description: Whether a repeated name fails, or the last dict wins.
      type: str
      default: error
      choices: [error, overwrite]
EXAMPLES: |
  by_name: "{{ [{'name': 'web', 'port': 80}] | rekey_on_member('name') }}"
  # => {"web": {"name": "web", "port": 80}}
RETURN:
  _value:
    description: The dicts by their new keys.
    type: dict
