DOCUMENTATION:
  name: capitalize
  short_description: Start text with a capital, and lower the rest
  description: Only the very first character becomes a capital. Use P(ansible.builtin.title#filter)
    for every word.
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ 'web SERVER' | capitalize }}"
  # => "Web server"
RETURN:
  _value:
    description: The changed text.
    type: str
