DOCUMENTATION:
  name: default
  short_description: Replace an undefined value
  description: >-
    Gives the input when it is defined. It does not hide a variable whose template fails for another
    reason.
  aliases: [d]
  positional: default_value, boolean
  options:
    _input:
      description: A value that may be undefined.
      type: raw
      required: true
    default_value:
      description: The replacement.
      type: raw
      default: ""
    boolean:
      description: Also replace a false value, such as none, 0 or empty text.
      type: bool
      default: false
EXAMPLES: |
  port: "{{ listen_port | default(8080) }}"
  # => 8080
  owner: "{{ '' | d('root', true) }}"
  # => "root"
RETURN:
  _value:
    description: The input or the replacement.
    type: raw
