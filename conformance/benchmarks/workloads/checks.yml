- name: Check a fleet's settings
  hosts: localhost
  connection: local
  gather_facts: false
  vars:
    defaults: {retries: 3, limits: {open: 4096}}
    services:
      - {name: web, port: 8080, version: 2.10.1, hosts: [web-1, web-2]}
      - {name: db, port: 5432, version: 15.4.0, hosts: [db-1]}
      - {name: cache, port: 6379, version: 7.2.3, hosts: []}
  tasks:
    - name: Index the services
      ansible.builtin.set_fact:
        ports: "{{ services | items2dict(key_name='name', value_name='port') }}"
        settings: "{{ defaults | combine({'limits': {'processes': 64}}, recursive=true) }}"

    - name: No two services share a port
      ansible.builtin.assert:
        that: ports.values() | unique | length == services | length

    - name: Each service is well formed
      ansible.builtin.assert:
        that:
          - item.name is match('^[a-z]+$')
          - item.version is version('2.0', '>=')
        quiet: true
      loop: "{{ services }}"

    - name: Point out services with no hosts
      ansible.builtin.debug:
        msg: "{{ item.name }} has no hosts"
      loop: "{{ services }}"
      when: item.hosts | length == 0

    - name: A missing setting is an error
      ansible.builtin.debug:
        msg: "{{ settings.timeout | mandatory }}"
      register: missing
      ignore_errors: true

    - name: Nested settings are merged
      ansible.builtin.assert:
        that:
          - missing is failed
          - settings.limits.keys() | sort == ['open', 'processes']
