DOCUMENTATION:
  name: superset
  short_description: Does it have all the items of another list?
  description: Order and repeats do not count. Items that are lists or dicts are an error.
  aliases: [issuperset]
  positional: b
  options:
    _input:
      description: The list to look in.
      type: list
      required: true
    b:
      description: The items to look for.
      type: list
      required: true
EXAMPLES: |
  complete: "{{ [22, 80] is superset([80, 443]) }}"
  # => false
RETURN:
  _value:
    description: True when the input has every item.
    type: bool
