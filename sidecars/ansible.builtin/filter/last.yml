DOCUMENTATION:
  name: last
  short_description: Get the last item
  description: Of a dict it gives the last key, and of text the last character.
  options:
    _input:
      description: A list, a dict or text.
      type: raw
      required: true
EXAMPLES: |
  newest: "{{ ['1.0', '1.1'] | last }}"
  # => "1.1"
RETURN:
  _value:
    description: The item, or an undefined value when the input is empty.
    type: raw
