DOCUMENTATION:
  name: int
  short_description: Convert to an integer
  description: Drops any fraction, also from text such as C(2.9).
  positional: default, base
  options:
    _input:
      description: A number or text.
      type: raw
      required: true
    default:
      description: The result when the input is not a number.
      type: raw
      default: 0
    base:
      description: The base that text is written in. With 0, a prefix such as C(0x) decides.
      type: int
      default: 10
EXAMPLES: |
  port: "{{ '8080' | int }}"
  # => 8080
  mode: "{{ '0644' | int(base=8) }}"
  # => 420
  workers: "{{ 'auto' | int(4) }}"
  # => 4
RETURN:
  _value:
    description: The integer, or the default.
    type: int
