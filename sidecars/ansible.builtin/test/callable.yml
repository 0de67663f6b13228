DOCUMENTATION:
  name: callable
  short_description: Can it be called?
  description: Macros, methods and functions such as C(range) can.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  method: "{{ 'a'.upper is callable }}"
  # => true
RETURN:
  _value:
    description: True for something that can be called.
    type: bool
