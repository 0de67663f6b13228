# The flat shape of a sidecar, which needs no DOCUMENTATION key.
name: slug
short_description: Make text fit for an address or a file name
description: Keeps ASCII letters, in lower case, and digits. Whatever lies between them becomes one hyphen.
options:
  _input: {description: Any text., type: str, required: true}
examples: |
  folder: "{{ 'Web Tier #1' | slug }}"
  # => "web-tier-1"
return:
  _value: {description: The slug., type: str}
