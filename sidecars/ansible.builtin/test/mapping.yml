DOCUMENTATION:
  name: mapping
  short_description: Is it a dict?
  description: Tells a dict from a list, which C(iterable) and C(sequence) do not.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  dicts: "{{ [{'a': 1}, ['a']] | select('mapping') }}"
  # => [{"a": 1}]
RETURN:
  _value:
    description: True for a dict.
    type: bool
