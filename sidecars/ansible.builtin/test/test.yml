DOCUMENTATION:
  name: test
  short_description: Is there a test of this name?
  description: Searches as a template would.
  options:
    _input:
      description: A short or full name.
      type: str
      required: true
EXAMPLES: |
  available: "{{ ['version', 'combine'] | select('test') }}"
  # => ["version"]
RETURN:
  _value:
    description: True when the name leads to a test.
    type: bool
