- name: Assertions
  hosts: localhost
  gather_facts: false
  vars:
    ports: [80, 443]
    rules: [ports | length == 2, 443 in ports]
  tasks:
    - assert:
        that: ports | sum == 523
    - ansible.builtin.assert:
        that: [true, ports is sequence]
        success_msg: [all, well]
        quiet: true
    - ansible.legacy.assert:
        that: "{{ rules }}"
    - assert:
        that: ["ports[0] == 80", "ports[1] == 8443"]
        fail_msg: "wrong: {{ ports }}"
      register: wrong
      ignore_errors: true
    - assert:
        that: ports
      register: no_boolean
      ignore_errors: true
    - assert:
        that:
          - wrong is failed
          - wrong.assertion == 'ports[1] == 8443'
          - "wrong.msg == 'wrong: [80, 443]'"
          - no_boolean is failed
