- set_fact:
    left: "{{ left | default(3) - 1 }}"
- include_tasks: count_down.yml
  when: left > 0
