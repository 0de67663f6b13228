DOCUMENTATION:
  name: normpath
  short_description: Tidy a path
  description: >-
    Removes repeated slashes and C(.), and resolves C(..), without looking at the disk.
  options:
    _input:
      description: A path.
      type: str
      required: true
EXAMPLES: |
  tidy: "{{ '/srv//www/./a/../b/' | normpath }}"
  # => "/srv/www/b"
RETURN:
  _value:
    description: The shortest spelling of the path.
    type: str
