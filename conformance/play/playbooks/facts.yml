- name: Facts
  hosts: localhost
  gather_facts: false
  vars:
    source: play
    lazy: "{{ source }}"
  tasks:
    - set_fact:
        eager: "{{ source }}"
        braces: "{{ '{' ~ '{ source }' ~ '}' }}"
        "{{ source }}_key": 1
        dropped: "{{ omit }}"
    - set_fact: source=fact words="a {{ 1 + 1 }} b"
    - set_fact:
        squares: "{{ squares | default([]) + [item * item] }}"
      loop: [1, 2, 3]
    - set_fact:
        lost: true
      failed_when: true
      ignore_errors: true
    - assert:
        that:
          - eager == 'play' and lazy == 'fact' and play_key == 1
          - braces | length == 12
          - words == 'a 2 b'
          - squares == [1, 4, 9]
          - lost is undefined and dropped is undefined
          - hostvars.localhost.eager == 'play'
          - inventory_hostname == 'localhost' and ansible_play_name == 'Facts'
      vars:
        source: task

- hosts: localhost
  gather_facts: false
  tasks:
    - assert:
        that: source == 'fact' and lazy is undefined
