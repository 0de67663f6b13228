DOCUMENTATION:
  name: password
  short_description: Make a password, or read the one made before
  description: >-
    Stores a new password as plain text, in a file that only its owner can read. Processes that
    race get the same one. A relative path starts at the playbook's folder, and C(/dev/null)
    stores nothing.
  options:
    _terms:
      description: Paths. Each may be followed by options, as C(NAME=VALUE).
      type: list
    length:
      description: How many characters a new password has.
      type: int
      default: 20
    chars:
      description: >-
        The characters to draw from. Each item is C(ascii_letters), C(ascii_lowercase),
        C(ascii_uppercase), C(digits), C(hexdigits), C(octdigits), C(punctuation), C(printable),
        C(whitespace), or the characters themselves. Quotes are left out.
      type: list
      default: ["ascii_letters", "digits", ".,:-_"]
    encrypt:
      description: >-
        Give a hash in this scheme, such as C(sha512_crypt) or C(bcrypt). Its salt is stored with
        the password.
      type: str
    ident:
      description: The version of bcrypt, such as C(2b).
      type: str
    seed:
      description: >-
        The same seed gives the same password, which is then only as secret as the seed.
      type: str
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  # Made once, and kept: lookup('password', 'credentials/db')
  pin: "{{ lookup('password', '/dev/null', seed='a', length=8, chars=['digits']) }}"
  # => "48199829"
RETURN:
  _value:
    description: A password or a hash for each path.
    type: list
