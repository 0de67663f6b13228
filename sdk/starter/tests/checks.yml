- name: Check @NAMESPACE@.@NAME@
  hosts: localhost
  connection: local
  gather_facts: false
  tasks:
    - name: Hosts get their port
      ansible.builtin.assert:
        that: item.host | @NAMESPACE@.@NAME@.with_port(item.port) == item.expected
        fail_msg: "expected {{ item.expected }}"
        quiet: true
      loop:
        - {host: example.com, port: 443, expected: "example.com:443"}
        - {host: "::1", port: 8080, expected: "[::1]:8080"}

    - name: Only 1 to 65535 are ports
      ansible.builtin.assert:
        that:
          - 22 is @NAMESPACE@.@NAME@.port
          - 70000 is not @NAMESPACE@.@NAME@.port
        quiet: true
