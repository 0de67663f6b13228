DOCUMENTATION:
  name: round
  short_description: Round a number
  description: A float stays a float, so add C(int) for a whole number.
  positional: precision, method
  options:
    _input:
      description: The number.
      type: float
      required: true
    precision:
      description: >-
        How many decimal places to keep. A negative number rounds to tens, hundreds and so on.
      type: int
      default: 0
    method:
      description: >-
        C(common) goes to the nearest, and on a tie to the even one. C(ceil) goes up and C(floor)
        down.
      type: str
      default: common
      choices: [common, ceil, floor]
EXAMPLES: |
  load: "{{ 0.4567 | round(2) }}"
  # => 0.46
  pages: "{{ 4.1 | round(method='ceil') | int }}"
  # => 5
RETURN:
  _value:
    description: The rounded number.
    type: raw
