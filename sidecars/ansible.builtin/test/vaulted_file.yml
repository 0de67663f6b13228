DOCUMENTATION:
  name: vaulted_file
  short_description: Whether a file is encrypted with Ansible Vault
  description: >-
    Looks only at the start of the file, so it needs no password. A file that cannot be read is an
    error.
  options:
    _input:
      description: The file. A relative path starts at the working directory.
      type: path
      required: true
EXAMPLES: |
  is_sealed: "{{ '/dev/null' is vaulted_file }}"
  # => false
RETURN:
  _value:
    description: Whether the file starts with a vault header.
    type: bool
