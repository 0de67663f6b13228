DOCUMENTATION:
  name: md5
  short_description: The MD5 digest of text
  description: Fit for spotting changes, but not for security.
  options:
    _input:
      description: Text or bytes. Any other value is printed first.
      type: raw
      required: true
EXAMPLES: |
  digest: "{{ 'release-7' | md5 }}"
  # => "9624f5d567221401948cc48c825066cb"
RETURN:
  _value:
    description: The digest in lower-case hexadecimal.
    type: str
