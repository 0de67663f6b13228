DOCUMENTATION:
  name: urlize
  short_description: Turn the addresses in a text into HTML links
  description: Finds web and mail addresses, and escapes the rest of the text.
  positional: trim_url_limit, nofollow, target, rel, extra_schemes
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
    trim_url_limit:
      description: Show at most this many characters of a web address.
      type: int
    nofollow:
      description: Add V(nofollow) to the C(rel) of each link.
      type: bool
      default: false
    target:
      description: The C(target) of each link.
      type: str
    rel:
      description: More words for the C(rel) of each link.
      type: str
    extra_schemes:
      description: More prefixes that start an address, such as V(ssh://).
      type: list
      elements: str
EXAMPLES: |
  result: "{{ 'See www.example.org.' | urlize }}"
  # => "See <a href=\"https://www.example.org\" rel=\"noopener\">www.example.org</a>."
RETURN:
  _value:
    description: The HTML.
    type: str
