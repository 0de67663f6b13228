DOCUMENTATION:
  name: sequence
  short_description: Does it have a length and items?
  description: Text and dicts pass, as well as lists.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  sequences: "{{ [80, 'ab', [1]] | select('sequence') }}"
  # => ["ab", [1]]
RETURN:
  _value:
    description: True for a list, a dict or text.
    type: bool
