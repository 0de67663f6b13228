DOCUMENTATION:
  name: wordwrap
  short_description: Break text into lines of a given width
  description: Each line of the input is wrapped on its own.
  positional: width, break_long_words, wrapstring, break_on_hyphens
  options:
    _input:
      description: The text to wrap.
      type: str
      required: true
    width:
      description: The most characters on a line.
      type: int
      default: 79
    break_long_words:
      description: Break a word that is wider than a line.
      type: bool
      default: true
    wrapstring:
      description: What goes between lines. A line feed unless given.
      type: str
    break_on_hyphens:
      description: Allow a break after the hyphen in a compound word.
      type: bool
      default: true
EXAMPLES: |
  result: "{{ 'This host is managed centrally.' | wordwrap(15) }}"
  # => "This host is\nmanaged\ncentrally."
RETURN:
  _value:
    description: The wrapped text.
    type: str
