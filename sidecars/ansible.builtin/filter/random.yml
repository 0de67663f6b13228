DOCUMENTATION:
  name: random
  short_description: Pick a random number or item
  description: With O(seed), the choice is always the same, and is the one that Ansible makes.
  positional: start, step, seed
  options:
    _input:
      description: A list or text to pick from, or an integer that the number stays below.
      type: raw
      required: true
    start:
      description: The lowest number, 0 unless given.
      type: int
    step:
      description: The distance between possible numbers, 1 unless given.
      type: int
    seed:
      description: Text or a number, such as the host's name.
      type: raw
EXAMPLES: |
  cron_minute: "{{ 60 | random(step=5, seed='web1') }}"
  # => 25
  mirror: "{{ ['fra', 'ams', 'lon'] | random(seed='web1') }}"
  # => "ams"
RETURN:
  _value:
    description: The number or the item.
    type: raw
