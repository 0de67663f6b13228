DOCUMENTATION:
  name: urn
  short_description: Is the text a URN?
  description: Only the scheme is checked.
  options:
    _input:
      description: The text to check.
      type: str
      required: true
EXAMPLES: |
  result: "{{ 'urn:ietf:rfc:3986' is urn }}"
  # => true
RETURN:
  _value:
    description: True if the scheme is V(urn).
    type: bool
