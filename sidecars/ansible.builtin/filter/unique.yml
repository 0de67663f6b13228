DOCUMENTATION:
  name: unique
  short_description: Drop repeated items
  description: >-
    Keeps the first of each. Text is compared without regard to case, unless the list also holds
    lists or dicts.
  positional: case_sensitive, attribute
  options:
    _input:
      description: The items.
      type: list
      required: true
    case_sensitive:
      description: >-
        True keeps texts apart that differ only in case. False refuses a list that holds lists or
        dicts.
      type: bool
    attribute:
      description: Compare this key or index of each item. Dots lead into nested values.
      type: raw
EXAMPLES: |
  packages: "{{ ['git', 'Git', 'curl'] | unique }}"
  # => ["git", "curl"]
  exact: "{{ ['git', 'Git', 'git'] | unique(case_sensitive=true) }}"
  # => ["git", "Git"]
RETURN:
  _value:
    description: The distinct items, in order.
    type: list
