DOCUMENTATION:
  name: directory
  short_description: Whether a path is a folder
  description: Looks on the controller, and follows symbolic links.
  aliases: [is_dir]
  options:
    _input:
      description: A path.
      type: str
      required: true
EXAMPLES: |
  folder: "{{ '/' is directory }}"
  # => true
RETURN:
  _value:
    description: Whether it is so.
    type: bool
