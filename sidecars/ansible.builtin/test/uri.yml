DOCUMENTATION:
  name: uri
  short_description: Can the text be read as a URI?
  description: A relative reference counts, so nearly any text passes unless you give O(schemes).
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
  result: "{{ 'mailto:ops@example.org' is uri }}"
  # => true
  another: "{{ 'ftp://example.org' is uri(['http', 'https']) }}"
  # => false
RETURN:
  _value:
    description: True if it is well formed and has one of the schemes.
    type: bool
