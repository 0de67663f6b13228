DOCUMENTATION:
  name: safe
  short_description: Mark text as needing no HTML escaping
  description: P(ansible.builtin.escape#filter) leaves marked text alone. Other text that is
    joined to it with C(+) is escaped.
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ '<br>' | safe | escape }}"
  # => "<br>"
RETURN:
  _value:
    description: The same text, marked as safe.
    type: str
