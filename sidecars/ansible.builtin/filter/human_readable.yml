DOCUMENTATION:
  name: human_readable
  short_description: Write a size with a unit such as MB
  description: Each unit is 1024 times the one before it. P(ansible.builtin.human_to_bytes#filter)
    goes the other way.
  positional: isbits, unit
  options:
    _input:
      description: A number of bytes, or of bits.
      type: float
      required: true
    isbits:
      description: Name the unit in bits, as in V(Mb). The number is not converted.
      type: bool
      default: false
    unit:
      description: One of the letters B, K, M, G, T, P, E, Z and Y. Unless given, the largest
        that fits.
      type: str
EXAMPLES: |
  result: "{{ 5368709120 | human_readable }}"
  # => "5.00 GB"
  another: "{{ 5368709120 | human_readable(unit='M') }}"
  # => "5120.00 MB"
RETURN:
  _value:
    description: The size, to two decimal places, with its unit.
    type: str
