DOCUMENTATION:
  name: vault_encrypted
  short_description: Whether a variable is stored encrypted
  description: True for a value that was written with the C(!vault) tag. It needs no password.
  options:
    _input:
      description: The value.
      type: raw
      required: true
EXAMPLES: |
  token: !vault |
    $ANSIBLE_VAULT;1.1;AES256
    3730
  is_sealed: "{{ token is vault_encrypted }}"
  # => true
  plain_text: "{{ 't0ken' is vault_encrypted }}"
  # => false
RETURN:
  _value:
    description: Whether the value came from a C(!vault) scalar.
    type: bool
