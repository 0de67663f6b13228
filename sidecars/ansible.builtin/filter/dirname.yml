DOCUMENTATION:
  name: dirname
  short_description: Take the folder of a path
  description: Gives what comes before the last slash.
  options:
    _input:
      description: A path.
      type: str
      required: true
EXAMPLES: |
  folder: "{{ '/etc/ssh/sshd_config' | dirname }}"
  # => "/etc/ssh"
RETURN:
  _value:
    description: The folder, or empty text when there is no slash.
    type: str
