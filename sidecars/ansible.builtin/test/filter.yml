DOCUMENTATION:
  name: filter
  short_description: Is there a filter of this name?
  description: Searches as a template would.
  options:
    _input:
      description: A short or full name.
      type: str
      required: true
EXAMPLES: |
  available: "{{ 'combine' is filter }}"
  # => true
RETURN:
  _value:
    description: True when the name leads to a filter.
    type: bool
