DOCUMENTATION:
  name: regex_escape
  short_description: Quote text for use in a regular expression
  description: Puts a backslash before each character that has a special meaning.
  positional: re_type
  options:
    _input:
      description: The text. Any other value is printed first.
      type: raw
      required: true
    re_type:
      description: The syntax to quote for.
      type: str
      default: "python"
      choices: [python, posix_basic]
EXAMPLES: |
  pattern: "{{ '*.example.net' | regex_escape }}"
  # => "\\*\\.example\\.net"
RETURN:
  _value:
    description: An expression that matches just that text.
    type: str
