DOCUMENTATION:
  name: reverse
  short_description: Reverse a list or text
  description: Of a dict it gives the keys, last first.
  options:
    _input:
      description: A list, a dict or text.
      type: raw
      required: true
EXAMPLES: |
  octets: "{{ ['192', '0', '2'] | reverse }}"
  # => ["2", "0", "192"]
RETURN:
  _value:
    description: Text for text, and otherwise a list.
    type: raw
