DOCUMENTATION:
  name: macaddr
  short_description: Check or respell a MAC address
  description: The same as P(plugin_host.net.hwaddr#filter).
  positional: query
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
EXAMPLES: |
  host: "{{ '0016.3E7A.BC01' | plugin_host.net.macaddr('linux') }}"
  # => "00:16:3e:7a:bc:01"
RETURN:
  _value:
    description: The answer.
    type: raw
