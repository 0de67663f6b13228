DOCUMENTATION:
  name: urldecode
  short_description: Decode percent-encoded text
  description: C(+) becomes a space.
  positional: encoding, errors
  options:
    _input:
      description: The encoded text.
      type: str
      required: true
    encoding:
      description: The encoding of the escaped bytes.
      type: str
      default: utf-8
    errors:
      description: For bytes that do not fit it, V(replace) gives U+FFFD, V(ignore) drops them and V(strict) fails.
      type: str
      default: replace
EXAMPLES: |
  result: "{{ 'caf%C3%A9+au%20lait' | urldecode }}"
  # => "café au lait"
RETURN:
  _value:
    description: The decoded text.
    type: str
