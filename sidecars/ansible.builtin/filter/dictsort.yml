DOCUMENTATION:
  name: dictsort
  short_description: Sort a dict's pairs
  description: Pairs that compare equal keep their order.
  positional: case_sensitive, by, reverse
  options:
    _input:
      description: The dict.
      type: dict
      required: true
    case_sensitive:
      description: Sort capitals before small letters.
      type: bool
      default: false
    by:
      description: Which half of a pair decides.
      type: str
      default: key
      choices: [key, value]
    reverse:
      description: Put the largest first.
      type: bool
      default: false
EXAMPLES: |
  by_name: "{{ {'ssh': 22, 'http': 80} | dictsort }}"
  # => [["http", 80], ["ssh", 22]]
  by_port: "{{ {'ssh': 22, 'http': 80} | dictsort(by='value') }}"
  # => [["ssh", 22], ["http", 80]]
RETURN:
  _value:
    description: A tuple of key and value for each pair.
    type: list
