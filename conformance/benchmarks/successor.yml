DOCUMENTATION:
  name: successor_00000
  short_description: Add one
  description: Does next to nothing, so that its time is the cost of a call.
  options:
    _input: {description: Any integer., type: int, required: true}
EXAMPLES: |
  two: "{{ 1 | sweep.packs.successor_00000 }}"
  # => 2
RETURN:
  _value: {description: The next integer., type: int}
