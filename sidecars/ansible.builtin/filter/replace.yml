DOCUMENTATION:
  name: replace
  short_description: Replace a part of a text wherever it occurs
  description: Takes O(old) literally. Use P(ansible.builtin.regex_replace#filter) for a pattern.
  positional: old, new, count
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
    old:
      description: The part to look for.
      type: str
      required: true
    new:
      description: What takes its place.
      type: str
      required: true
    count:
      description: Replace only this many, from the left.
      type: int
EXAMPLES: |
  result: "{{ '10.0.0.1' | replace('.', '-') }}"
  # => "10-0-0-1"
  another: "{{ 'a.b.c' | replace('.', '/', 1) }}"
  # => "a/b.c"
RETURN:
  _value:
    description: The changed text.
    type: str
