DOCUMENTATION:
  name: filesizeformat
  short_description: Write a number of bytes with a decimal or binary unit
  description: Picks the largest unit that fits, and gives one decimal place.
  positional: binary
  options:
    _input:
      description: A number of bytes, or the text of one.
      type: raw
      required: true
    binary:
      description: Use KiB, MiB and so on, which go by 1024, instead of kB and MB, which go
        by 1000.
      type: bool
      default: false
EXAMPLES: |
  result: "{{ 1500000 | filesizeformat }}"
  # => "1.5 MB"
  another: "{{ 1500000 | filesizeformat(true) }}"
  # => "1.4 MiB"
RETURN:
  _value:
    description: The size with its unit.
    type: str
