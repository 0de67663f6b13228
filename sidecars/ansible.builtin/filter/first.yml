DOCUMENTATION:
  name: first
  short_description: Get the first item
  description: Of a dict it gives the first key, and of text the first character.
  options:
    _input:
      description: A list, a dict or text.
      type: raw
      required: true
EXAMPLES: |
  primary: "{{ ['db1', 'db2'] | first }}"
  # => "db1"
  spare: "{{ [] | first | default('none left') }}"
  # => "none left"
RETURN:
  _value:
    description: The item, or an undefined value when the input is empty.
    type: raw
