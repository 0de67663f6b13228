DOCUMENTATION:
  name: basename
  short_description: Take the last part of a path
  description: >-
    Gives what follows the last slash, so a path that ends with a slash gives empty text.
  options:
    _input:
      description: A path.
      type: str
      required: true
EXAMPLES: |
  name: "{{ '/etc/ssh/sshd_config' | basename }}"
  # => "sshd_config"
RETURN:
  _value:
    description: The last part.
    type: str
