DOCUMENTATION:
  name: length
  short_description: Count the items of a value
  description: >-
    Counts the items of a list, the keys of a dict or the characters of text. It renders none of the
    items.
  aliases: [count]
  options:
    _input:
      description: A list, a dict or text.
      type: raw
      required: true
EXAMPLES: |
  replicas: "{{ ['db1', 'db2'] | length }}"
  # => 2
  letters: "{{ 'Zürich' | count }}"
  # => 6
RETURN:
  _value:
    description: The count.
    type: int
