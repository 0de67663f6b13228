DOCUMENTATION:
  name: abs
  short_description: Whether a path is absolute
  description: True when the path starts with a slash. The disk is not looked at.
  aliases: [is_abs]
  options:
    _input:
      description: A path.
      type: str
      required: true
EXAMPLES: |
  absolute: "{{ '/etc/fstab' is abs }}"
  # => true
RETURN:
  _value:
    description: Whether it is so.
    type: bool
