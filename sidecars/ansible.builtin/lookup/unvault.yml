DOCUMENTATION:
  name: unvault
  short_description: Read files, decrypting vaults
  description: >-
    Gives the whole text of each file, white space included. A file that is no vault is given as
    it is. A relative name is looked for in the role, then beside the template or playbook, each
    time in C(files/) first.
  options:
    _terms:
      description: Names of files.
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  # With a vault password: lookup('unvault', 'secrets/token')
  has_root: "{{ 'root:' in lookup('unvault', '/etc/passwd') }}"
  # => true
RETURN:
  _value:
    description: The text of each file.
    type: list
