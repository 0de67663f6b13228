DOCUMENTATION:
  name: extract
  short_description: Use the input as a key into a container
  description: >-
    Suits C(map), to turn a list of names into their values. It renders only the item that it names.
  positional: container, morekeys
  options:
    _input:
      description: A key or an index.
      type: raw
      required: true
    container:
      description: The dict or list to look in.
      type: raw
      required: true
    morekeys:
      description: A key, or a list of keys, to follow from there.
      type: raw
EXAMPLES: |
  machines: {web1: {ip: 192.0.2.1}, web2: {ip: 192.0.2.2}}
  addresses: "{{ ['web2', 'web1'] | map('extract', machines, 'ip') }}"
  # => ["192.0.2.2", "192.0.2.1"]
RETURN:
  _value:
    description: The item, or an undefined value when there is none.
    type: raw
