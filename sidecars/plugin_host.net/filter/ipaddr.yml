DOCUMENTATION:
  name: ipaddr
  short_description: Check an IP address or network, or ask something about it
  description:
    - Gives false for what is not an address, and none when the query has no answer for it.
    - For a list, gives the answers of its items, without those that are false or none.
  positional: query, version, alias
  options:
    _input:
      description: An address, a network, an integer, or a list of them.
      type: raw
      required: true
    query:
      description:
        - Empty gives the usual spelling. An integer gives the address at that index of the network,
          from the end if negative. A network keeps only what lies inside it.
        - "Parts: V(address) or V(ip), V(network) or V(network_id), V(prefix), V(netmask),
          V(hostmask) or V(wildcard), V(broadcast), V(version), V(type), V(size), V(int), V(revdns),
          V(bool)."
        - "With a prefix length or a mask: V(cidr), V(host), V(net), V(subnet) or V(network/prefix),
          V(address/prefix) or V(host/prefix), V(ip/prefix), V(gateway) or V(gw) or V(router) or
          V(hostnet), V(ip_netmask), V(network_netmask), V(network_wildcard)."
        - "Usable addresses: V(first_usable), V(last_usable), V(next_usable), V(previous_usable),
          V(range_usable), V(size_usable), V(peer)."
        - "Kinds to keep: V(public), V(private), V(loopback) or V(lo), V(link-local), V(multicast),
          V(unicast)."
        - "Conversions: V(ipv4) or V(v4), V(ipv6) or V(v6), V(6to4), V(wrap)."
      type: str
      default: ""
    version:
      description: V(4) or V(6), to refuse the other family.
      type: int
    alias:
      description: Accepted, as in Ansible, and not used.
      type: str
EXAMPLES: |
  network: "{{ '10.20.30.40/22' | plugin_host.net.ipaddr('network') }}"
  # => "10.20.28.0"
  netmask: "{{ '10.20.30.40/22' | plugin_host.net.ipaddr('netmask') }}"
  # => "255.255.252.0"
  router: "{{ '10.20.28.0/22' | plugin_host.net.ipaddr(1) }}"
  # => "10.20.28.1/22"
  valid: "{{ ['10.1.1.1', 'printer', 'FD42::0001'] | plugin_host.net.ipaddr }}"
  # => ["10.1.1.1", "fd42::1"]
  inside: "{{ ['10.1.1.1', '192.168.0.1'] | plugin_host.net.ipaddr('10.0.0.0/8') }}"
  # => ["10.1.1.1"]
RETURN:
  _value:
    description: The answer, or a list of answers.
    type: raw
