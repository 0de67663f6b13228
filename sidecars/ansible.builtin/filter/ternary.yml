DOCUMENTATION:
  name: ternary
  short_description: Choose a value by the input's truth
  description: The value that is not chosen may be undefined.
  positional: true_val, false_val, none_val
  options:
    _input:
      description: The condition.
      type: raw
      required: true
    true_val:
      description: The result for a true input.
      type: raw
      required: true
    false_val:
      description: The result for a false input.
      type: raw
      required: true
    none_val:
      description: The result for none. Without it, none counts as false.
      type: raw
EXAMPLES: |
  state: "{{ true | ternary('started', 'stopped') }}"
  # => "started"
  unset: "{{ none | ternary('on', 'off', 'inherit') }}"
  # => "inherit"
RETURN:
  _value:
    description: The chosen value.
    type: raw
