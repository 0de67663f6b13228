DOCUMENTATION:
  name: upper
  short_description: Turn text into upper case
  description: Follows Unicode, whatever the locale is, so the result may be longer than the
    input.
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ 'straße' | upper }}"
  # => "STRASSE"
RETURN:
  _value:
    description: The text in upper case.
    type: str
