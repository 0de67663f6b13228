- name: Loops
  hosts: localhost
  gather_facts: false
  tasks:
    - debug:
        msg: "{{ position }}: {{ host.name }} of {{ ansible_loop.length }}"
      loop: [{name: a}, {name: b}, {name: c}]
      loop_control:
        loop_var: host
        index_var: position
        extended: true
        label: "{{ host.name }}"
      when: host.name != 'b'
      register: hosts
    - debug: var=item
      loop: "{{ range(9) | list }}"
      loop_control:
        break_when: item == 2
      register: broken_off
    - debug:
      loop: []
      register: empty
    - debug:
      loop: [1, 2]
      when: false
      register: all_skipped
    - debug:
      loop: "{{ missing }}"
      when: missing is defined
    - debug:
      loop: text
      ignore_errors: true
    - assert:
        that: item is even
      loop: [2, 3, 4]
      ignore_errors: true
      register: evens
    - assert:
        that:
          - "hosts.results | reject('skipped') | map(attribute='msg') | list == ['0: a of 3', '2: c of 3']"
          - broken_off.results | length == 3
          - empty is skipped and all_skipped is skipped
          - evens is failed
          - evens.results | select('failed') | map(attribute='item') | list == [3]
