DOCUMENTATION:
  name: to_json
  short_description: Write a value as JSON
  description: >-
    Writes one line unless O(indent) is given. Dates become ISO 8601 text, and keys become text.
  positional: profile, vault_to_text, preprocess_unsafe
  options:
    _input:
      description: The value to write.
      type: raw
      required: true
    profile:
      description: Only C(tagless), the usual form, is supported.
      type: str
      choices: [tagless]
    vault_to_text:
      description: Accepted. Vaulted values are always written decrypted.
      type: bool
    preprocess_unsafe:
      description: Accepted, and has no effect.
      type: bool
    indent:
      description: The spaces for each level, or the text to indent with.
      type: raw
    separators:
      description: What stands between items, and what stands after a key.
      type: list
    sort_keys:
      description: Sort the keys of each dict.
      type: bool
    ensure_ascii:
      description: >-
        Write each character beyond ASCII as an escape. This is on unless you turn it off.
      type: bool
    allow_nan:
      description: When false, an infinite number or a NaN is an error.
      type: bool
    skipkeys:
      description: Accepted, and has no effect.
      type: bool
    check_circular:
      description: Accepted. A value that contains itself is always an error.
      type: bool
    options:
      description: The other keywords on this page.
      type: dict
EXAMPLES: |
  listener: {port: 443, tls: true, names: [café]}
  json: "{{ listener | to_json }}"
  # => "{\"port\": 443, \"tls\": true, \"names\": [\"caf\\u00e9\"]}"
  compact: "{{ listener | to_json(separators=[',', ':'], ensure_ascii=false) }}"
  # => "{\"port\":443,\"tls\":true,\"names\":[\"café\"]}"
RETURN:
  _value:
    description: The JSON text.
    type: str
