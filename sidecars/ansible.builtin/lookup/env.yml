DOCUMENTATION:
  name: env
  short_description: Read environment variables
  description: Reads the controller's environment.
  options:
    _terms:
      description: Names of variables.
      type: list
    default:
      description: What a variable that is not set gives. V(undef(\)) makes that an error.
      type: raw
      default: ""
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  editor: "{{ lookup('env', 'SURELY_NOT_SET', default='vi') }}"
  # => "vi"
RETURN:
  _value:
    description: The value of each variable.
    type: list
