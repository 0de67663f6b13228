DOCUMENTATION:
  name: falsy
  short_description: Does it count as false?
  description: False, none, zero and anything empty do.
  positional: convert_bool
  options:
    _input:
      description: Any value.
      type: raw
      required: true
    convert_bool:
      description: Also count C(false), C(f), C(no), C(n), C(off) and C(0) as false, in any case.
      type: bool
      default: false
EXAMPLES: |
  empty: "{{ [] is falsy }}"
  # => true
  disabled: "{{ 'off' is falsy(convert_bool=true) }}"
  # => true
RETURN:
  _value:
    description: True for a false value.
    type: bool
