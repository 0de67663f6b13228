DOCUMENTATION:
  name: ipwrap
  short_description: Put IPv6 addresses in brackets
  description: For URLs and other places where a port follows. Host names and IPv4 addresses pass
    through.
  positional: query
  options:
    _input:
      description: Text, or a list.
      type: raw
      required: true
    query:
      description: Accepted, as in Ansible, and not used.
      type: str
      default: ""
EXAMPLES: |
  hosts: "{{ ['fd42::1', '10.1.1.1', 'db.example'] | plugin_host.net.ipwrap }}"
  # => ["[fd42::1]", "10.1.1.1", "db.example"]
RETURN:
  _value:
    description: The input, with its IPv6 addresses in brackets.
    type: raw
