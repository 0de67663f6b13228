- hosts: "{{ target | default('localhost') }}"
  gather_facts: false
  vars_files: ["{{ ansible_os_family }}.yml"]
  tasks:
    - set_fact: {site: paris, cacheable: true}
    - set_fact: {site: lyon}
    - assert: {that: [site == 'lyon', "ansible_facts == {'site': 'paris'}"]}
    -
    - name: A task can stand in for a real host
      vars:
        inventory_hostname: web1.example.com
        group_names: [web]
        ansible_facts: {os_family: Debian}
        playbook_dir: elsewhere
      assert:
        that:
          - inventory_hostname == 'web1.example.com' and group_names == ['web']
          - ansible_facts.os_family == 'Debian'
          - playbook_dir != 'elsewhere'
    - assert:
        that:
          - ansible_forks == 5 and ansible_role_names == []
          - "'ansible_play_name' not in hostvars.localhost"
    - debug: {msg: kept}
      failed_when: nope.rc != 0
      register: judged
      ignore_errors: true
    - assert:
        that: [judged is failed, judged.msg == 'kept', "'nope' in judged.failed_when_result"]
    - debug: {var: 5}
      ignore_errors: true
