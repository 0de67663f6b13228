DOCUMENTATION:
  name: iterable
  short_description: Can a loop go over it?
  description: Text and dicts pass, as well as lists.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  loopable: "{{ [80, 'ab', [1], none] | select('iterable') }}"
  # => ["ab", [1]]
RETURN:
  _value:
    description: True for whatever a C(for) loop takes.
    type: bool
