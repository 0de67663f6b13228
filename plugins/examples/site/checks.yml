# Passes under `plugin-host test`, and under ansible-playbook once the collection is exported.
- name: Check example_corp.platform
  hosts: localhost
  connection: local
  gather_facts: false
  vars_files: [vars/web.yml]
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

    # These are no loop, since in ansible-core 2.14 a filter's error ends the whole of one.
    - name: Try a mask with a gap
      ansible.builtin.debug:
        msg: "{{ '255.0.255.0' | example_corp.platform.to_cidr }}"
      register: gap
      ignore_errors: true

    - name: Try a mask that is out of range
      ansible.builtin.debug:
        msg: "{{ '256.0.0.0' | example_corp.platform.to_cidr }}"
      register: too_big
      ignore_errors: true

    - name: Each bad mask failed, and said why
      ansible.builtin.assert:
        that:
          - gap is failed and 'not contiguous' in gap.msg
          - too_big is failed and 'not a dotted-quad netmask' in too_big.msg
          - "'255.0.255.0' is not example_corp.platform.netmask"
          - "'' is not example_corp.platform.netmask"
        quiet: true

    - name: Backends use the registry's port
      vars:
        service_port: "{{ lookup('example_corp.platform.registry', service).port }}"
      ansible.builtin.assert:
        that:
          - servers | example_corp.platform.to_haproxy_backend | first == 'server web1 10.0.0.11:8080 check'
          - servers | example_corp.platform.to_haproxy_backend(service_port | int) | last == 'server web2 10.0.0.12:8443 check'
        quiet: true
