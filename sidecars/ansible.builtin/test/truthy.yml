DOCUMENTATION:
  name: truthy
  short_description: Does it count as true?
  description: Everything does but false, none, zero and anything empty.
  positional: convert_bool
  options:
    _input:
      description: Any value.
      type: raw
      required: true
    convert_bool:
      description: Count C(false), C(f), C(no), C(n), C(off) and C(0) as false, in any case.
      type: bool
      default: false
EXAMPLES: |
  plain: "{{ 'no' is truthy }}"
  # => true
  converted: "{{ 'no' is truthy(convert_bool=true) }}"
  # => false
RETURN:
  _value:
    description: True for a true value.
    type: bool
