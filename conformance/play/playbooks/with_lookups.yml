- name: Loops over lookups
  hosts: localhost
  gather_facts: false
  vars:
    teams: [{name: web, ports: [80, 443]}]
  tasks:
    - debug: {var: item}
      with_items: [[1, 2], 3]
      register: r1
    - debug: {var: item}
      with_dict: {a: 1}
      register: r2
    - debug: {var: item}
      with_sequence: start=2 end=6 stride=2
      register: r3
    - debug: {var: item}
      with_nested: [[a, b], [1]]
      register: r4
    - debug: {var: item}
      with_subelements: ["{{ teams }}", ports]
      register: r5
    - debug: {var: item}
      with_first_found: ["{{ missing }}.yml", gone.yml, vars/site.yml]
      register: r6
    - assert:
        that:
          - r1.results | map(attribute='item') | list == [1, 2, 3]
          - r2.results[0].item.key == 'a'
          - r3.results | map(attribute='item') | join == '246'
          - r4.results[1].item == ['b', 1]
          - r5.results | map(attribute='item.1') | list == [80, 443]
          - r6.results[0].item == playbook_dir ~ '/vars/site.yml'
