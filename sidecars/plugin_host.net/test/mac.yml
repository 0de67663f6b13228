DOCUMENTATION:
  name: mac
  short_description: Is it a MAC address?
  description: "Twelve hexadecimal digits: bare, in pairs between colons or dashes, or in fours
    between dots."
  options:
    _input:
      description: Text.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ '5254.009e.0bf3' is plugin_host.net.mac }}"
  # => true
  does_not: "{{ '52:54:0:9e:b:f3' is plugin_host.net.mac }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
