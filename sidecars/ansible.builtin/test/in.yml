DOCUMENTATION:
  name: in
  short_description: Is it in a container?
  description: The C(in) operator as a test, for C(select) and its kin.
  positional: seq
  options:
    _input:
      description: The item, key or piece of text to look for.
      type: raw
      required: true
    seq:
      description: A list, a dict or text.
      type: raw
      required: true
EXAMPLES: |
  allowed: "{{ [22, 23, 80] | select('in', [22, 80, 443]) }}"
  # => [22, 80]
RETURN:
  _value:
    description: True when the input is there.
    type: bool
