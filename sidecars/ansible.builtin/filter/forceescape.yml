DOCUMENTATION:
  name: forceescape
  short_description: Escape text for HTML, even if it is marked as safe
  description: Works as P(ansible.builtin.escape#filter) does, but escapes escaped text again.
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ '<b>' | escape | forceescape }}"
  # => "&amp;lt;b&amp;gt;"
RETURN:
  _value:
    description: The escaped text, marked as safe.
    type: str
