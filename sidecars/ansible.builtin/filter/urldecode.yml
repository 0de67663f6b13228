DOCUMENTATION:
  name: urldecode
  short_description: Decode percent-encoded text
  description: C(+) becomes a space. Bytes that are not UTF-8 become U+FFFD.
  options:
    _input:
      description: The encoded text.
      type: str
      required: true
EXAMPLES: |
  result: "{{ 'caf%C3%A9+au%20lait' | urldecode }}"
  # => "café au lait"
RETURN:
  _value:
    description: The decoded text.
    type: str
