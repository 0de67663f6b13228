DOCUMENTATION:
  name: match
  short_description: Whether text starts with a match of a regular expression
  description: The match need not reach the end of the text.
  positional: pattern, ignorecase, multiline
  options:
    _input:
      description: The text to search. Any other value is printed first.
      type: raw
      required: true
    pattern:
      description: A regular expression in Python's syntax.
      type: str
      default: ""
    ignorecase:
      description: Match letters in either case.
      type: bool
      default: false
    multiline:
      description: Let C(^) and C($) match at each line.
      type: bool
      default: false
EXAMPLES: |
  web_hosts: "{{ ['web1', 'db1', 'old-web2'] | select('match', 'web') }}"
  # => ["web1"]
RETURN:
  _value:
    description: Whether it matches.
    type: bool
