DOCUMENTATION:
  name: file
  short_description: Whether a path is a regular file
  description: Looks on the controller, and follows symbolic links.
  aliases: [is_file]
  options:
    _input:
      description: A path.
      type: str
      required: true
EXAMPLES: |
  regular: "{{ '/' is file }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
