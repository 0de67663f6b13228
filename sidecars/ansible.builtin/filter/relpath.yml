DOCUMENTATION:
  name: relpath
  short_description: Spell a path from another folder
  description: Works on the text alone, so it follows no links.
  positional: start
  options:
    _input:
      description: A path.
      type: str
      required: true
    start:
      description: The folder to start from. Without it, the working directory.
      type: str
EXAMPLES: |
  link: "{{ '/srv/app/releases/7' | relpath('/srv/app/current') }}"
  # => "../releases/7"
RETURN:
  _value:
    description: The relative path.
    type: str
