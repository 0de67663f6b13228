DOCUMENTATION:
  name: batch
  short_description: Cut a list into rows of one length
  description: Fills each row before it starts the next, so only the last can be short.
  positional: linecount, fill_with
  options:
    _input:
      description: The items.
      type: list
      required: true
    linecount:
      description: How many items a row holds.
      type: int
      required: true
    fill_with:
      description: Pads the last row to full length.
      type: raw
EXAMPLES: |
  waves: "{{ ['web1', 'web2', 'web3'] | batch(2) }}"
  # => [["web1", "web2"], ["web3"]]
  padded: "{{ [1, 2, 3] | batch(2, 0) }}"
  # => [[1, 2], [3, 0]]
RETURN:
  _value:
    description: The rows.
    type: list
