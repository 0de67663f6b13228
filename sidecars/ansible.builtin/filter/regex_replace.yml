DOCUMENTATION:
  name: regex_replace
  short_description: Replace the matches of a regular expression
  description: Replaces each match, from left to right.
  positional: pattern, replacement, ignorecase, multiline, count, mandatory_count
  options:
    _input:
      description: The text to search. Any other value is printed first.
      type: raw
      required: true
    pattern:
      description: A regular expression in Python's syntax.
      type: str
      default: ""
    replacement:
      description: What takes the place of a match. C(\1) and C(\g<name>) stand for its groups.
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
    count:
      description: Replace at most this many matches. 0 replaces all.
      type: int
      default: 0
    mandatory_count:
      description: Fail unless exactly this many are replaced. 0 accepts any number.
      type: int
      default: 0
EXAMPLES: |
  swapped: '{{ "web-12" | regex_replace("^(\w+)-(\d+)$", "\2.\1") }}'
  # => "12.web"
  first_only: "{{ 'a.b.c' | regex_replace('[.]', '/', count=1) }}"
  # => "a/b.c"
RETURN:
  _value:
    description: The text after replacing.
    type: str
