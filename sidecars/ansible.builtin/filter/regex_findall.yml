DOCUMENTATION:
  name: regex_findall
  short_description: Find every match of a regular expression
  description: Matches do not overlap.
  positional: regex, multiline, ignorecase
  options:
    _input:
      description: The text to search. Any other value is printed first.
      type: raw
      required: true
    regex:
      description: A regular expression in Python's syntax.
      type: str
      required: true
    multiline:
      description: Let C(^) and C($) match at each line.
      type: bool
      default: false
    ignorecase:
      description: Match letters in either case.
      type: bool
      default: false
EXAMPLES: |
  ports: "{{ 'listen 80; listen 443;' | regex_findall('[0-9]+') }}"
  # => ["80", "443"]
  pairs: "{{ 'a=1 b=2' | regex_findall('(.)=(.)') }}"
  # => [["a", "1"], ["b", "2"]]
RETURN:
  _value:
    description: For each match, its text. With one group, that group. With more, all its groups.
    type: list
