DOCUMENTATION:
  name: regex
  short_description: Whether a regular expression matches text
  description: O(match_type) says where the match must lie.
  positional: pattern, ignorecase, multiline, match_type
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
    match_type:
      description: Anywhere, at the start, or over the whole text.
      type: str
      default: "search"
      choices: [search, match, fullmatch]
EXAMPLES: |
  is_number: "{{ '80a' is regex('[0-9]+', match_type='fullmatch') }}"
  # => false
RETURN:
  _value:
    description: Whether it matches.
    type: bool
