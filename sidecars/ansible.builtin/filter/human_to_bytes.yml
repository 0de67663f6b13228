DOCUMENTATION:
  name: human_to_bytes
  short_description: Read a size such as 1.5 GB
  description: Each unit is 1024 times the one before it. A unit is a letter (V(k) or V(K)),
    a symbol (V(KB)) or a word (V(kilobyte)).
  positional: default_unit, isbits
  options:
    _input:
      description: A number with an optional unit.
      type: raw
      required: true
    default_unit:
      description: The unit of a number that has none.
      type: str
    isbits:
      description: Expect units of bits, such as V(Kb). The number is not converted.
      type: bool
      default: false
EXAMPLES: |
  result: "{{ '1.5 GB' | human_to_bytes }}"
  # => 1610612736
  another: "{{ 512 | human_to_bytes('M') }}"
  # => 536870912
RETURN:
  _value:
    description: The size, rounded to a whole number.
    type: int
