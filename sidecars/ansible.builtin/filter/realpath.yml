DOCUMENTATION:
  name: realpath
  short_description: Follow the symbolic links in a path
  description: >-
    Gives the absolute path with every link resolved. Parts that do not exist stay as they are
    written.
  options:
    _input:
      description: A path.
      type: str
      required: true
    strict:
      description: Fail when the path does not exist.
      type: bool
      default: false
EXAMPLES: |
  real: "{{ '/no-such-folder/a/../b' | realpath }}"
  # => "/no-such-folder/b"
RETURN:
  _value:
    description: The absolute path.
    type: str
