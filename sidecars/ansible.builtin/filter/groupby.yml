DOCUMENTATION:
  name: groupby
  short_description: Group items by an attribute
  description: >-
    Sorts the items by the attribute and gathers those that agree. Each group is a pair, whose
    halves are also named C(grouper) and C(list).
  positional: attribute, default, case_sensitive
  options:
    _input:
      description: The items.
      type: list
      required: true
    attribute:
      description: The key or index to group by. Dots lead into nested values.
      type: raw
      required: true
    default:
      description: >-
        Accepted, but without effect, as in Ansible. An item that lacks the attribute makes the
        result undefined.
      type: raw
    case_sensitive:
      description: Keep texts apart that differ only in case.
      type: bool
      default: false
EXAMPLES: |
  machines: [{name: a, rack: r2}, {name: b, rack: r1}, {name: c, rack: r2}]
  racks: "{{ machines | groupby('rack') | map(attribute='grouper') }}"
  # => ["r1", "r2"]
  sizes: "{{ machines | groupby('rack') | map('last') | map('length') }}"
  # => [1, 2]
RETURN:
  _value:
    description: The groups, in ascending order.
    type: list
