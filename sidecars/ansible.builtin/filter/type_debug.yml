DOCUMENTATION:
  name: type_debug
  short_description: Name a value's type
  description: Uses Python's names for the types.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  types: "{{ [80, '80', [80], none] | map('type_debug') }}"
  # => ["int", "str", "list", "NoneType"]
RETURN:
  _value:
    description: The name.
    type: str
