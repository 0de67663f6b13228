DOCUMENTATION:
  name: b64decode
  short_description: Decode base64 text
  description: >-
    Skips line breaks and other characters that are not base64. Bytes that are not text pass through
    unchanged.
  positional: encoding, urlsafe
  options:
    _input:
      description: The base64 text, with its padding.
      type: str
      required: true
    encoding:
      description: How the bytes become text.
      type: str
      default: "utf-8"
    urlsafe:
      description: Use C(-) and C(_) in place of C(+) and C(/).
      type: bool
      default: false
EXAMPLES: |
  credentials: "{{ 'ZGVwbG95OnQwa2Vu' | b64decode }}"
  # => "deploy:t0ken"
RETURN:
  _value:
    description: The decoded text.
    type: str
