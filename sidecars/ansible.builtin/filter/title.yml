DOCUMENTATION:
  name: title
  short_description: Start each word with a capital
  description: A word starts after white space, a hyphen or an opening bracket. Its other letters
    are lowered.
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ 'the load-balancer (EU)' | title }}"
  # => "The Load-Balancer (Eu)"
RETURN:
  _value:
    description: The changed text.
    type: str
