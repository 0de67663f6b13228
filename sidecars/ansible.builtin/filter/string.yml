DOCUMENTATION:
  name: string
  short_description: Turn a value into text
  description: Prints the value as Python's V(str(\)) does. Text stays as it is.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ 8080 | string }}"
  # => "8080"
  another: "{{ [1, none, true] | string }}"
  # => "[1, None, True]"
RETURN:
  _value:
    description: The printed value.
    type: str
