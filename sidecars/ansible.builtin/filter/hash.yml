DOCUMENTATION:
  name: hash
  short_description: Digest text with a named algorithm
  description: 'For passwords, use P(ansible.builtin.password_hash#filter) instead.'
  positional: hashtype
  options:
    _input:
      description: Text or bytes. Any other value is printed first.
      type: raw
      required: true
    hashtype:
      description: >-
        A digest of fixed length that OpenSSL has, such as C(md5), C(sha256), C(sha3_256) or
        C(blake2b).
      type: str
      default: "sha1"
EXAMPLES: |
  digest: "{{ 'release-7' | hash('sha256') }}"
  # => "f55ebad95d81a8e5ab17f52eeaa36c11504f605a0ee489c4155db533c716ee52"
RETURN:
  _value:
    description: The digest in lower-case hexadecimal.
    type: str
