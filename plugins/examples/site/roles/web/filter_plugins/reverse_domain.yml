DOCUMENTATION:
  name: reverse_domain
  short_description: Reverse the labels of a domain name
  description: Names then sort by zone.
  options:
    _input: {description: A domain name., type: str, required: true}
EXAMPLES: |
  key: "{{ 'www.example.com' | reverse_domain }}"
  # => "com.example.www"
RETURN:
  _value: {description: The labels from last to first., type: str}
