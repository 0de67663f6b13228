DOCUMENTATION:
  name: link
  short_description: Whether a path is a symbolic link
  description: Looks on the controller. The link may be broken.
  aliases: [is_link]
  options:
    _input:
      description: A path.
      type: str
      required: true
EXAMPLES: |
  linked: "{{ '/' is link }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
