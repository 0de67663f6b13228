DOCUMENTATION:
  name: expandvars
  short_description: Replace environment variables in a path
  description: >-
    Expands C($NAME) and C(${NAME}). A variable that is not set stays as it is written.
  options:
    _input:
      description: A path.
      type: str
      required: true
EXAMPLES: |
  cache: "{{ '$HOME/.cache' | expandvars }}"
  unchanged: "{{ '$SURELY_NOT_SET/bin' | expandvars }}"
  # => "$SURELY_NOT_SET/bin"
RETURN:
  _value:
    description: The expanded text.
    type: str
