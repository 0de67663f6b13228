DOCUMENTATION:
  name: truncate
  short_description: Shorten a long text
  description: Cuts at the last space that fits, and adds O(end).
  positional: length, killwords, end, leeway
  options:
    _input:
      description: The text to shorten.
      type: str
      required: true
    length:
      description: The most characters that a shortened text has, with O(end) included.
      type: int
      default: 255
    killwords:
      description: Cut in the middle of a word.
      type: bool
      default: false
    end:
      description: What shows that the text was cut.
      type: str
      default: '...'
    leeway:
      description: A text that is at most this much too long stays whole. Five unless given.
      type: int
EXAMPLES: |
  result: "{{ 'restart the service after the upgrade' | truncate(18) }}"
  # => "restart the..."
  another: "{{ '0123456789abcdef' | truncate(8, true, '', 0) }}"
  # => "01234567"
RETURN:
  _value:
    description: The text, whole or shortened.
    type: str
