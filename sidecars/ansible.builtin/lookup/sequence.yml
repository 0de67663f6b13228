DOCUMENTATION:
  name: sequence
  short_description: Count, as text
  description: Counts from O(start) to O(end), both included, or for O(count) numbers.
  options:
    _terms:
      description: >-
        Options as C(NAME=VALUE) pairs, or in the form C([START-]END[/STRIDE][:FORMAT]).
      type: list
    start:
      description: The first number.
      type: int
      default: 1
    end:
      description: The number not to go past.
      type: int
    count:
      description: How many numbers to give, in place of O(end).
      type: int
    stride:
      description: The step. Negative to count down.
      type: int
      default: 1
    format:
      description: A printf format for each number.
      type: str
      default: "%d"
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  names: "{{ query('sequence', start=1, end=3, format='web%02d') }}"
  # => ["web01", "web02", "web03"]
  evens: "{{ query('sequence', '2-6/2') }}"
  # => ["2", "4", "6"]
RETURN:
  _value:
    description: The formatted numbers.
    type: list
