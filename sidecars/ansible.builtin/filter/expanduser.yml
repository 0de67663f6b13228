DOCUMENTATION:
  name: expanduser
  short_description: Replace a leading ~ with a home folder
  description: >-
    Expands C(~) and C(~USER) at the start of a path. An unknown user leaves the path as it is.
  options:
    _input:
      description: A path.
      type: str
      required: true
EXAMPLES: |
  keys: "{{ '~/.ssh' | expanduser }}"
  unchanged: "{{ '/srv/~old' | expanduser }}"
  # => "/srv/~old"
RETURN:
  _value:
    description: The expanded path.
    type: str
