DOCUMENTATION:
  name: trim
  short_description: Remove white space from both ends of a text
  description: Give O(chars) to remove other characters instead.
  positional: chars
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
    chars:
      description: The characters to remove, in any order.
      type: str
EXAMPLES: |
  result: "{{ '  web01 ' | trim }}"
  # => "web01"
  another: "{{ '/srv/www/' | trim('/') }}"
  # => "srv/www"
RETURN:
  _value:
    description: The trimmed text.
    type: str
