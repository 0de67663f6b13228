DOCUMENTATION:
  name: exists
  short_description: Whether a path exists
  description: Looks on the controller. A broken symbolic link does not count.
  options:
    _input:
      description: A path.
      type: str
      required: true
EXAMPLES: |
  present: "{{ '/no-such-file' is exists }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
