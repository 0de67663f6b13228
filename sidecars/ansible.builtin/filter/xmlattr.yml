DOCUMENTATION:
  name: xmlattr
  short_description: Write a dict as the attributes of an XML or HTML tag
  description: Escapes names and values, and leaves out a value that is none. A name with white
    space, C(/), C(>) or C(=) is an error.
  positional: autospace
  options:
    _input:
      description: The names and values.
      type: dict
      required: true
    autospace:
      description: Start a result that is not empty with a space.
      type: bool
      default: true
EXAMPLES: |
  result: "{{ {'port': 8080, 'proxy': none, 'name': 'a&b'} | xmlattr }}"
  # => " port=\"8080\" name=\"a&amp;b\""
RETURN:
  _value:
    description: The attributes.
    type: str
