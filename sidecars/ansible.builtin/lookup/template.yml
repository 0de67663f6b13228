DOCUMENTATION:
  name: template
  short_description: Render template files
  description: >-
    Renders each file with the caller's variables. A relative name is looked for in the role, then
    beside the template or playbook, each time in C(templates/) first.
  options:
    _terms:
      description: Names of templates.
      type: list
    template_vars:
      description: More variables for the template.
      type: dict
      default: {}
    trim_blocks:
      description: Remove the line break after a block tag.
      type: bool
      default: true
    variable_start_string:
      description: What opens an expression.
      type: str
      default: "{{"
    variable_end_string:
      description: What closes an expression.
      type: str
      default: "}}"
    comment_start_string:
      description: What opens a comment.
      type: str
      default: "{#"
    comment_end_string:
      description: What closes a comment.
      type: str
      default: "#}"
    convert_data:
      description: Has no effect.
      type: bool
    jinja2_native:
      description: Has no effect.
      type: bool
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  # With templates/motd.j2: lookup('template', 'motd.j2', template_vars={'site': 'east'})
  empty: "{{ lookup('template', '/dev/null') }}"
  # => ""
RETURN:
  _value:
    description: The result of each template.
    type: list
