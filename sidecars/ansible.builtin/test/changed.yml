DOCUMENTATION:
  name: changed
  short_description: Did the task change something?
  description: >-
    Reads the result's C(changed). Without one, it looks at each turn of a loop in C(results).
  aliases: [change]
  options:
    _input:
      description: A task's result.
      type: dict
      required: true
EXAMPLES: |
  restart: "{{ {'results': [{'changed': false}, {'changed': true}]} is changed }}"
  # => true
RETURN:
  _value:
    description: True after a change.
    type: bool
