DOCUMENTATION:
  name: escaped
  short_description: Is the text marked as safe for HTML?
  description: P(ansible.builtin.escape#filter) and P(ansible.builtin.safe#filter) set the mark.
    The content is not looked at.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ ('<b>' | escape) is escaped }}"
  # => true
  another: "{{ '&lt;b&gt;' is escaped }}"
  # => false
RETURN:
  _value:
    description: True for marked text.
    type: bool
