DOCUMENTATION:
  name: tojson
  short_description: Write a value as JSON that is safe in HTML
  description: >-
    Sorts the keys, and writes angle brackets, ampersands and apostrophes as escapes. Dates are
    refused.
  positional: indent
  options:
    _input:
      description: The value to write.
      type: raw
      required: true
    indent:
      description: The spaces for each level, or the text to indent with.
      type: raw
EXAMPLES: |
  json: "{{ {'title': '<b>', 'id': 7} | tojson }}"
  # => "{\"id\": 7, \"title\": \"\\u003cb\\u003e\"}"
RETURN:
  _value:
    description: The JSON text, marked as safe.
    type: str
