DOCUMENTATION:
  name: b64encode
  short_description: Encode text as base64
  description: The result is one line, with its padding.
  positional: encoding, urlsafe
  options:
    _input:
      description: Text or bytes. Any other value is printed first.
      type: raw
      required: true
    encoding:
      description: How the text becomes bytes.
      type: str
      default: "utf-8"
    urlsafe:
      description: Use C(-) and C(_) in place of C(+) and C(/).
      type: bool
      default: false
EXAMPLES: |
  credentials: "{{ 'deploy:t0ken' | b64encode }}"
  # => "ZGVwbG95OnQwa2Vu"
  for_powershell: "{{ 'dir' | b64encode('utf-16-le') }}"
  # => "ZABpAHIA"
RETURN:
  _value:
    description: The base64 text.
    type: str
