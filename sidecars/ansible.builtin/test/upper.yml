DOCUMENTATION:
  name: upper
  short_description: Is the text in upper case?
  description: It must have at least one letter that has a case.
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ 'EU-1' is upper }}"
  # => true
RETURN:
  _value:
    description: True if every cased letter is a capital.
    type: bool
