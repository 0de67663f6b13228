DOCUMENTATION:
  name: commonpath
  short_description: Find the longest path that several paths start with
  description: >-
    Compares whole parts, without looking at the disk. The paths must be all absolute or all
    relative.
  options:
    _input:
      description: One path or more.
      type: list
      required: true
EXAMPLES: |
  shared: "{{ ['/srv/app/a', '/srv/apple'] | commonpath }}"
  # => "/srv"
RETURN:
  _value:
    description: The shared start.
    type: str
