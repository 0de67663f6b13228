# Stands in for ansible.utils where none is installed.
requires_ansible: ">=2.14.0"
plugin_routing:
  filter:
    cidr_merge: {redirect: plugin_host.net.cidr_merge}
    hwaddr: {redirect: plugin_host.net.hwaddr}
    ip4_hex: {redirect: plugin_host.net.ip4_hex}
    ipaddr: {redirect: plugin_host.net.ipaddr}
    ipcut: {redirect: plugin_host.net.ipcut}
    ipmath: {redirect: plugin_host.net.ipmath}
    ipsubnet: {redirect: plugin_host.net.ipsubnet}
    ipv4: {redirect: plugin_host.net.ipv4}
    ipv6: {redirect: plugin_host.net.ipv6}
    ipv6form: {redirect: plugin_host.net.ipv6form}
    ipwrap: {redirect: plugin_host.net.ipwrap}
    macaddr: {redirect: plugin_host.net.macaddr}
    network_in_network: {redirect: plugin_host.net.network_in_network}
    network_in_usable: {redirect: plugin_host.net.network_in_usable}
    next_nth_usable: {redirect: plugin_host.net.next_nth_usable}
    nthhost: {redirect: plugin_host.net.nthhost}
    previous_nth_usable: {redirect: plugin_host.net.previous_nth_usable}
    reduce_on_network: {redirect: plugin_host.net.reduce_on_network}
    slaac: {redirect: plugin_host.net.slaac}
    usable_range: {redirect: plugin_host.net.usable_range}
  test:
    in_any_network: {redirect: plugin_host.net.in_any_network}
    in_network: {redirect: plugin_host.net.in_network}
    in_one_network: {redirect: plugin_host.net.in_one_network}
    ip: {redirect: plugin_host.net.ip}
    ip_address: {redirect: plugin_host.net.ip_address}
    ipv4: {redirect: plugin_host.net.ipv4}
    ipv4_address: {redirect: plugin_host.net.ipv4_address}
    ipv4_hostmask: {redirect: plugin_host.net.ipv4_hostmask}
    ipv4_netmask: {redirect: plugin_host.net.ipv4_netmask}
    ipv6: {redirect: plugin_host.net.ipv6}
    ipv6_address: {redirect: plugin_host.net.ipv6_address}
    ipv6_ipv4_mapped: {redirect: plugin_host.net.ipv6_ipv4_mapped}
    ipv6_sixtofour: {redirect: plugin_host.net.ipv6_sixtofour}
    ipv6_teredo: {redirect: plugin_host.net.ipv6_teredo}
    loopback: {redirect: plugin_host.net.loopback}
    mac: {redirect: plugin_host.net.mac}
    multicast: {redirect: plugin_host.net.multicast}
    private: {redirect: plugin_host.net.private}
    public: {redirect: plugin_host.net.public}
    reserved: {redirect: plugin_host.net.reserved}
    resolvable: {redirect: plugin_host.net.resolvable}
    subnet_of: {redirect: plugin_host.net.subnet_of}
    supernet_of: {redirect: plugin_host.net.supernet_of}
    unspecified: {redirect: plugin_host.net.unspecified}
