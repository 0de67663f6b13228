DOCUMENTATION:
  name: urlencode
  short_description: Percent-encode text, or build a query string
  description: Text is encoded for a path, so C(/) stays. A dict or a list of pairs becomes
    a query string, in which a space is C(+).
  options:
    _input:
      description: Text, a dict, or a list of pairs.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ 'reports/May 2024' | urlencode }}"
  # => "reports/May%202024"
  another: "{{ {'q': 'a b/c', 'page': 2} | urlencode }}"
  # => "q=a+b%2Fc&page=2"
RETURN:
  _value:
    description: The encoded text.
    type: str
