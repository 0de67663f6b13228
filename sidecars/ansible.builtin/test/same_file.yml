DOCUMENTATION:
  name: same_file
  short_description: Whether two paths lead to one file
  description: Compares devices and inodes on the controller. Both paths must exist.
  aliases: [is_same_file]
  positional: f2
  options:
    _input:
      description: A path.
      type: str
      required: true
    f2:
      description: The other path.
      type: str
      required: true
EXAMPLES: |
  same: "{{ '/' is same_file('/.') }}"
  # => true
RETURN:
  _value:
    description: Whether it is so.
    type: bool
