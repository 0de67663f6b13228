DOCUMENTATION:
  name: mount
  short_description: Whether a path is a mount point
  description: True for the root, and for a folder on another device than its parent.
  aliases: [is_mount]
  options:
    _input:
      description: A path.
      type: str
      required: true
EXAMPLES: |
  mounted: "{{ '/' is mount }}"
  # => true
RETURN:
  _value:
    description: Whether it is so.
    type: bool
