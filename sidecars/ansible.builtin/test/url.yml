DOCUMENTATION:
  name: url
  short_description: Is the text a URL?
  description: It must name a host, or have the scheme V(file).
  positional: schemes
  options:
    _input:
      description: The text to check.
      type: str
      required: true
    schemes:
      description: The schemes to accept, in lower case. Any unless given.
      type: list
      elements: str
EXAMPLES: |
  result: "{{ 'https://example.org/a' is url }}"
  # => true
  another: "{{ 'example.org/a' is url }}"
  # => false
RETURN:
  _value:
    description: True for a URL with one of the schemes.
    type: bool
