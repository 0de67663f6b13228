DOCUMENTATION:
  name: search
  short_description: Whether a regular expression matches anywhere in text
  description: The match may start at any place.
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
  web_hosts: "{{ ['web1', 'db1', 'old-web2'] | select('search', 'web') }}"
  # => ["web1", "old-web2"]
RETURN:
  _value:
    description: Whether it matches.
    type: bool
