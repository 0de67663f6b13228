DOCUMENTATION:
  name: wordcount
  short_description: Count the words in a text
  description: A word is a run of letters, digits and underscores.
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ 'two well-known ports' | wordcount }}"
  # => 4
RETURN:
  _value:
    description: The number of words.
    type: int
