DOCUMENTATION:
  name: random_choice
  short_description: Pick one of the terms
  description: Each term is equally likely.
  options:
    _terms:
      description: The values to pick from.
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  mirror: "{{ lookup('random_choice', 'east', 'west') }}"
  only: "{{ lookup('random_choice', 'east') }}"
  # => "east"
RETURN:
  _value:
    description: One term.
    type: list
