DOCUMENTATION:
  name: unvault
  short_description: Decrypt Ansible Vault text
  description: >-
    Text that is not vault text comes back as it is. After this filter has run, errors withhold
    values.
  positional: secret, vault_id
  options:
    _input:
      description: The vault text.
      type: str
      required: true
    secret:
      description: The vault password.
      type: str
      required: true
    vault_id:
      description: Accepted. The password is tried whatever the label is.
      type: str
      default: "filter_default"
EXAMPLES: |
  sealed: "{{ 't0ken' | vault('opensesame') }}"
  token: "{{ sealed | unvault('opensesame') }}"
  # => "t0ken"
RETURN:
  _value:
    description: The decrypted text.
    type: str
