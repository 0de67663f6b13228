DOCUMENTATION:
  name: from_json
  short_description: Read JSON text
  description: >-
    Also reads NaN, Infinity and integers of any size. Text in the result is never rendered as a
    template.
  positional: profile, strict
  options:
    _input:
      description: One JSON value.
      type: str
      required: true
    profile:
      description: Only C(tagless), the usual form, is supported.
      type: str
      choices: [tagless]
    strict:
      description: When false, a string may hold raw line breaks and other control characters.
      type: bool
      default: true
EXAMPLES: |
  reply: '{"replicas": 3, "zones": ["a", "b"]}'
  zones: "{{ (reply | from_json).zones }}"
  # => ["a", "b"]
RETURN:
  _value:
    description: The value.
    type: raw
