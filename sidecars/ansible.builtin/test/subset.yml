DOCUMENTATION:
  name: subset
  short_description: Are all its items in another list?
  description: Order and repeats do not count. Items that are lists or dicts are an error.
  aliases: [issubset]
  positional: b
  options:
    _input:
      description: The items to look for.
      type: list
      required: true
    b:
      description: The list to look in.
      type: list
      required: true
EXAMPLES: |
  allowed: "{{ [443, 80] is subset([22, 80, 443]) }}"
  # => true
RETURN:
  _value:
    description: True when the other list has every item.
    type: bool
