DOCUMENTATION:
  name: nan
  short_description: Is it the float NaN?
  description: Anything that is not a float fails, the text C(nan) included.
  aliases: [isnan]
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  broken: "{{ 'nan' | float is nan }}"
  # => true
RETURN:
  _value:
    description: True for NaN.
    type: bool
