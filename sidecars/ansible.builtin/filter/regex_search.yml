DOCUMENTATION:
  name: regex_search
  short_description: Find the first match of a regular expression
  description: Gives the match, or the groups that you ask for.
  positional: regex, groups
  options:
    _input:
      description: The text to search. Any other value is printed first.
      type: raw
      required: true
    regex:
      description: A regular expression in Python's syntax.
      type: str
      required: true
    groups:
      description: Further positional arguments, each C(\1) or C(\g<name>).
      type: list
    ignorecase:
      description: Match letters in either case.
      type: bool
      default: false
    multiline:
      description: Let C(^) and C($) match at each line.
      type: bool
      default: false
    ignored:
      description: Other keywords have no effect.
      type: dict
EXAMPLES: |
  version: "{{ 'nginx/1.24.0' | regex_search('[0-9.]+') }}"
  # => "1.24.0"
  parts: '{{ "db:5432" | regex_search("(\w+):(?P<port>\d+)", "\g<port>", "\1") }}'
  # => ["5432", "db"]
RETURN:
  _value:
    description: The matching text, a list of the groups asked for, or none when nothing matches.
    type: raw
