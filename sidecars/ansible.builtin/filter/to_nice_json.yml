DOCUMENTATION:
  name: to_nice_json
  short_description: Write a value as indented JSON
  description: Puts each item on its own line, with the keys sorted.
  positional: indent, sort_keys
  options:
    _input:
      description: The value to write.
      type: raw
      required: true
    indent:
      description: The spaces for each level, or the text to indent with.
      type: raw
      default: 4
    sort_keys:
      description: Sort the keys of each dict.
      type: bool
      default: true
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
    options:
      description: The other keywords on this page.
      type: dict
EXAMPLES: |
  json: "{{ {'port': 443, 'names': ['shop']} | to_nice_json(indent=2) }}"
  # => "{\n  \"names\": [\n    \"shop\"\n  ],\n  \"port\": 443\n}"
RETURN:
  _value:
    description: The JSON text, with no final newline.
    type: str
