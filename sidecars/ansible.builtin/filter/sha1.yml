DOCUMENTATION:
  name: sha1
  short_description: The SHA-1 digest of text
  description: This is the digest that Ansible's modules report as a file's checksum.
  aliases: [checksum]
  options:
    _input:
      description: Text or bytes. Any other value is printed first.
      type: raw
      required: true
EXAMPLES: |
  digest: "{{ 'release-7' | sha1 }}"
  # => "ccbeea82552c073fdb51b236cfbcc0cc426cfb5b"
RETURN:
  _value:
    description: The digest in lower-case hexadecimal.
    type: str
