- name: A failure ends the run
  hosts: localhost
  gather_facts: false
  tasks:
    - block:
        - fail: {msg: first}
      rescue:
        - assert:
            that: item < 2
            fail_msg: "{{ item }} is too large"
          loop: [1, 2]
      always:
        - debug: {msg: tidying}
    - debug: {msg: never reached}

- hosts: localhost
  gather_facts: false
  tasks:
    - debug: {msg: never reached}
