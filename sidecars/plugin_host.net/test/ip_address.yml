DOCUMENTATION:
  name: ip_address
  short_description: Is it an IP address?
  description: Of either family, with no prefix length.
  options:
    _input:
      description: Any value.
      type: raw
      required: true
EXAMPLES: |
  holds: "{{ 'fd42::1' is plugin_host.net.ip_address }}"
  # => true
  does_not: "{{ 'fd42::/64' is plugin_host.net.ip_address }}"
  # => false
RETURN:
  _value:
    description: Whether it is so.
    type: bool
