DOCUMENTATION:
  name: boolean
  short_description: Is it true or false?
  description: Numbers and words such as C(yes) are not booleans.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  flags: "{{ [false, 0, 'yes'] | select('boolean') }}"
  # => [false]
RETURN:
  _value:
    description: True for a boolean.
    type: bool
