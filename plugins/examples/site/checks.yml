# Passes under `plugin-host test`, and under ansible-playbook once the collection is exported.
- name: Check example_corp.platform
  hosts: localhost
  connection: local
  gather_facts: false
  vars_files: [vars/web.yml]
  vars:
    bad_masks:
      - {mask: 255.0.255.0, reason: not contiguous}
      - {mask: 256.0.0.0, reason: not a dotted-quad netmask}
      - {mask: "", reason: not a dotted-quad netmask}
  tasks:
    - name: Good masks give their prefix length
      ansible.builtin.assert:
        that:
          - item.mask is example_corp.platform.netmask
          - item.mask | example_corp.platform.to_cidr == item.prefix
        fail_msg: "{{ item.mask }} should be /{{ item.prefix }}"
        quiet: true
      loop:
        - {mask: 0.0.0.0, prefix: 0}
        - {mask: 255.255.240.0, prefix: 20}
        - {mask: 255.255.255.0, prefix: 24}
        - {mask: 255.255.255.255, prefix: 32}

    - name: Try the bad masks
      ansible.builtin.debug:
        msg: "{{ item.mask | example_corp.platform.to_cidr }}"
      loop: "{{ bad_masks }}"
      register: attempts
      ignore_errors: true

    - name: Each bad mask failed, and said why
      ansible.builtin.assert:
        that:
          - item is failed
          - item.item.reason in item.msg
          - item.item.mask is not example_corp.platform.netmask
        fail_msg: "'{{ item.item.mask }}' should fail as {{ item.item.reason }}"
        quiet: true
      loop: "{{ attempts.results }}"
      loop_control:
        label: "{{ item.item.mask }}"

    - name: Backends use the registry's port
      vars:
        port: "{{ lookup('example_corp.platform.registry', service).port }}"
      ansible.builtin.assert:
        that:
          - servers | example_corp.platform.to_haproxy_backend | first == 'server web1 10.0.0.11:8080 check'
          - servers | example_corp.platform.to_haproxy_backend(port | int) | last == 'server web2 10.0.0.12:8443 check'
        quiet: true
