DOCUMENTATION:
  name: from_yaml
  short_description: Read one YAML document
  description: >-
    Follows YAML 1.1, so C(no) is false and C(0644) is octal. Text in the result is never rendered
    as a template.
  options:
    _input:
      description: The YAML text. Any other value comes back as it is.
      type: str
      required: true
EXAMPLES: |
  text: "{mode: 0644, backup: no}"
  settings: "{{ text | from_yaml }}"
  # => {"mode": 420, "backup": false}
RETURN:
  _value:
    description: The value, or none for empty text.
    type: raw
