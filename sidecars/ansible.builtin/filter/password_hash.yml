DOCUMENTATION:
  name: password_hash
  short_description: Hash a password for /etc/shadow and the like
  description: Without O(salt), each call gives a different hash.
  positional: hashtype, salt, salt_size, rounds, ident
  options:
    _input:
      description: The password.
      type: str
      required: true
    hashtype:
      description: The scheme. C(blowfish) is another name for C(bcrypt).
      type: str
      default: "sha512"
      choices: [md5, blowfish, bcrypt, sha256, sha512, md5_crypt, sha256_crypt, sha512_crypt]
    salt:
      description: >-
        Letters, digits, dots and slashes. At most 8 for MD5, at most 16 for SHA, and exactly 22 for
        bcrypt.
      type: str
    salt_size:
      description: The length of a random salt, which is otherwise the longest allowed.
      type: int
    rounds:
      description: The cost. Unless given, 535000 for SHA-256, 656000 for SHA-512 and 12 for bcrypt.
      type: int
    ident:
      description: The version of bcrypt, C(2b) unless given.
      type: str
      choices: ['2', 2a, 2b, 2y]
EXAMPLES: |
  shadow_entry: "{{ 'correct horse' | password_hash('sha256', 'pepper', rounds=5000) }}"
  # => "$5$pepper$I4JtT7ItqoiFALROk4x2EglL0RlsbnhesIq3gG3GPF."
RETURN:
  _value:
    description: The hash, with its scheme and salt.
    type: str
