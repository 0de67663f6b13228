DOCUMENTATION:
  name: link_exists
  short_description: Whether a path exists, even as a broken link
  description: Looks on the controller, and does not follow a final symbolic link.
  options:
    _input:
      description: A path.
      type: str
      required: true
EXAMPLES: |
  present: "{{ '/' is link_exists }}"
  # => true
RETURN:
  _value:
    description: Whether it is so.
    type: bool
