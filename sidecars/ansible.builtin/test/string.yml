DOCUMENTATION:
  name: string
  short_description: Is it text?
  description: Bytes are not.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  texts: "{{ [80, '80', ['80']] | select('string') }}"
  # => ["80"]
RETURN:
  _value:
    description: True for text.
    type: bool
