DOCUMENTATION:
  name: lower
  short_description: Turn text into lower case
  description: Follows Unicode, whatever the locale is.
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ 'Web-01.ÉCOLE' | lower }}"
  # => "web-01.école"
RETURN:
  _value:
    description: The text in lower case.
    type: str
