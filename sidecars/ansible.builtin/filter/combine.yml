DOCUMENTATION:
  name: combine
  short_description: Merge dicts
  description: >-
    Where dicts share a key, the later one wins. A list of dicts counts as its items, and a null is
    skipped.
  positional: dicts
  options:
    _input:
      description: A dict, or a list of dicts.
      type: raw
      required: true
    dicts:
      description: More dicts, or lists of dicts.
      type: list
    recursive:
      description: Merge dicts that share a key, instead of replacing the earlier one.
      type: bool
      default: false
    list_merge:
      description: >-
        What becomes of two lists that share a key. C(replace) takes the later and C(keep) the
        earlier. C(append) and C(prepend) put the later after or before the earlier. The C(_rp)
        forms first remove from the earlier list whatever the later one has.
      type: str
      default: replace
      choices: [replace, keep, append, prepend, append_rp, prepend_rp]
EXAMPLES: |
  base: {port: 80, tls: {enabled: false, ciphers: [aes]}}
  shallow: "{{ base | combine({'tls': {'enabled': true}}) }}"
  # => {"port": 80, "tls": {"enabled": true}}
  deep: "{{ base | combine({'tls': {'ciphers': ['chacha']}}, recursive=true, list_merge='append') }}"
  # => {"port": 80, "tls": {"enabled": false, "ciphers": ["aes", "chacha"]}}
RETURN:
  _value:
    description: A new dict, with the keys in the order they were first seen.
    type: dict
