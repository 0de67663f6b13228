DOCUMENTATION:
  name: lower
  short_description: Is the text in lower case?
  description: It must have at least one letter that has a case.
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ 'web01' is lower }}"
  # => true
  another: "{{ '01' is lower }}"
  # => false
RETURN:
  _value:
    description: True if every cased letter is small.
    type: bool
