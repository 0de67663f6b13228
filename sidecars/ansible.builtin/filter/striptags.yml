DOCUMENTATION:
  name: striptags
  short_description: Take the plain text out of HTML
  description: Removes tags and comments, turns each run of white space into one space, and
    resolves character references. The result is not safe to put into HTML unescaped.
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ '<p>Disk <b>full</b>  &amp; slow</p>' | striptags }}"
  # => "Disk full & slow"
RETURN:
  _value:
    description: The plain text.
    type: str
