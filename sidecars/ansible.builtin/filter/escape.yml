DOCUMENTATION:
  name: escape
  short_description: Escape text for HTML or XML
  description: Replaces C(&), C(<), C(>) and both quotes with character references. Text that
    is marked as safe stays as it is, so nothing is escaped twice.
  aliases:
    - e
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ 'a < b & c' | escape }}"
  # => "a &lt; b &amp; c"
  another: "{{ '<b>' | e | e }}"
  # => "&lt;b&gt;"
RETURN:
  _value:
    description: The escaped text, marked as safe.
    type: str
