DOCUMENTATION:
  name: undefined
  short_description: Is it missing?
  description: The opposite of C(defined).
  options:
    _input:
      description: A variable, an item or any other expression.
      type: raw
      required: true
EXAMPLES: |
  unnamed: "{{ [{'name': 'a'}, {'id': 7}] | selectattr('name', 'undefined') }}"
  # => [{"id": 7}]
RETURN:
  _value:
    description: True for an undefined value.
    type: bool
