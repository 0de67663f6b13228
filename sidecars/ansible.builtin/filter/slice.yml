DOCUMENTATION:
  name: slice
  short_description: Cut a list into a number of parts
  description: The parts differ in length by one at most, and the longer ones come first.
  positional: slices, fill_with
  options:
    _input:
      description: The items.
      type: list
      required: true
    slices:
      description: How many parts to make.
      type: int
      required: true
    fill_with:
      description: Added to each short part. When all have one length, it is added to them all.
      type: raw
EXAMPLES: |
  columns: "{{ [1, 2, 3, 4, 5] | slice(2) }}"
  # => [[1, 2, 3], [4, 5]]
RETURN:
  _value:
    description: The parts.
    type: list
