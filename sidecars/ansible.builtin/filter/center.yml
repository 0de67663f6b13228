DOCUMENTATION:
  name: center
  short_description: Pad text with spaces on both sides
  description: Text that is already as wide as O(width) stays as it is.
  positional: width
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
    width:
      description: The length of the result, in characters.
      type: int
      default: 80
EXAMPLES: |
  result: "{{ 'motd' | center(10) }}"
  # => "   motd   "
RETURN:
  _value:
    description: The padded text.
    type: str
