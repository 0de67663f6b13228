DOCUMENTATION:
  name: indent
  short_description: Indent the lines of a text
  description: The first line and empty lines are left alone unless you ask for them. Every
    kind of line break becomes a line feed.
  positional: width, first, blank
  options:
    _input:
      description: The lines to indent.
      type: str
      required: true
    width:
      description: A number of spaces, or the text to indent with.
      type: raw
      default: 4
    first:
      description: Indent the first line too.
      type: bool
      default: false
    blank:
      description: Indent empty lines too.
      type: bool
      default: false
EXAMPLES: |
  result: "{{ 'listen 80;' | indent(2, first=true) }}"
  # => "  listen 80;"
  another: "{{ 'note' | comment | indent('> ') }}"
  # => "#\n> # note\n> #"
RETURN:
  _value:
    description: The indented text.
    type: str
