DOCUMENTATION:
  name: split
  short_description: Split text into a list
  description: With no O(sep), splits at runs of white space and gives no empty pieces.
  positional: sep, maxsplit
  options:
    _input:
      description: The text to split.
      type: str
      required: true
    sep:
      description: The text between the pieces.
      type: str
    maxsplit:
      description: Split at most this many times, from the left. A negative number sets no limit.
      type: int
      default: -1
EXAMPLES: |
  result: "{{ ' a  b c ' | split }}"
  # => ["a", "b", "c"]
  another: "{{ 'PATH=/bin:x=y' | split('=', 1) }}"
  # => ["PATH", "/bin:x=y"]
RETURN:
  _value:
    description: The pieces.
    type: list
