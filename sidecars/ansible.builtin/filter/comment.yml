DOCUMENTATION:
  name: comment
  short_description: Turn text into a comment block
  description: Marks each line as a comment, and frames the block with a line above and below.
    The keywords change single parts of the chosen O(style).
  positional: style
  options:
    _input:
      description: The text of the comment.
      type: str
      required: true
    style:
      description: The comment syntax to start from.
      type: str
      default: plain
      choices:
        - plain
        - erlang
        - c
        - cblock
        - xml
    options:
      description: The keywords below. Any other keyword is ignored.
      type: dict
    decoration:
      description: What starts each line of the text, such as V(; ).
      type: str
    beginning:
      description: A line that opens the block, such as V(/*).
      type: str
    end:
      description: A line that closes the block.
      type: str
    prefix:
      description: The line above the text. Unless given, it is O(decoration) without its trailing
        spaces.
      type: str
    prefix_count:
      description: How many times O(prefix) is written. Once unless given.
      type: int
    postfix:
      description: The line below the text. Unless given, it is O(decoration) without its trailing
        spaces.
      type: str
    postfix_count:
      description: How many times O(postfix) is written. Once unless given.
      type: int
    newline:
      description: What separates lines, in the input and in the result. A line feed unless
        given.
      type: str
EXAMPLES: |
  result: "{{ 'Do not edit' | comment }}"
  # => "#\n# Do not edit\n#"
  another: "{{ 'Do not edit' | comment('cblock') }}"
  # => "/*\n *\n * Do not edit\n *\n */"
  third: "{{ 'Do not edit' | comment(decoration='; ', prefix_count=0, postfix_count=0) }}"
  # => "; Do not edit"
RETURN:
  _value:
    description: The block, with no line break at its end.
    type: str
