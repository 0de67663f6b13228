DOCUMENTATION:
  name: vault
  short_description: Encrypt text in the Ansible Vault format
  description: Without O(salt), each call gives different vault text.
  positional: secret, salt, vault_id, wrap_object
  options:
    _input:
      description: The text to encrypt.
      type: str
      required: true
    secret:
      description: The vault password.
      type: str
      required: true
    salt:
      description: >-
        A fixed salt, which makes the result repeatable. Never use one salt for two texts.
      type: str
    vault_id:
      description: The label in the header. C(default) writes none.
      type: str
      default: "filter_default"
    wrap_object:
      description: Accepted. The result is always text.
      type: bool
      default: false
EXAMPLES: |
  header: "{{ ('t0ken' | vault('opensesame', vault_id='prod')).splitlines() | first }}"
  # => "$ANSIBLE_VAULT;1.2;AES256;prod"
RETURN:
  _value:
    description: The vault text.
    type: str
