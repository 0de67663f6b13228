DOCUMENTATION:
  name: hwaddr
  short_description: Check or respell a hardware address
  description: Reads EUI-48 and EUI-64 addresses in the usual styles, and their numbers.
  positional: query, alias
  options:
    _input:
      description: A hardware address.
      type: str
      required: true
    query:
      description:
        - Empty gives the input back and V(bool) gives true; both give none for what is not a
          hardware address.
        - V(int) gives its number.
        - V(linux), V(unix), V(cisco), V(bare), V(eui48) or V(win), and V(pgsql), V(psql) or
          V(postgresql) spell it in that style.
      type: str
      default: ""
    alias:
      description: Accepted, as in Ansible, and not used.
      type: str
EXAMPLES: |
  switch: "{{ '52:54:00:9e:0b:f3' | plugin_host.net.hwaddr('cisco') }}"
  # => "5254.009e.0bf3"
RETURN:
  _value:
    description: The answer.
    type: raw
