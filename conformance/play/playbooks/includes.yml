- name: Includes and imports
  hosts: localhost
  gather_facts: false
  vars: {seen: [], file: tasks/note.yml}
  tasks:
    - set_fact: {note: fact}
    - include_tasks: tasks/note.yml
      vars: {note: include}
    - import_tasks: "{{ file }}"
      vars: {note: import}
    - include_tasks: {file: "{{ file }}"}
      loop: [a, b]
      loop_control: {loop_var: note}
    - include_tasks: tasks/note.yml
      when: false
    - import_tasks: tasks/note.yml
      when: false
    - include_tasks: tasks/count_down.yml
    - assert:
        that:
          - seen == ['include', 'fact', 'a', 'b']
          - left | int == 0
