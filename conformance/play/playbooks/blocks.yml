- name: Blocks
  hosts: localhost
  gather_facts: false
  tasks:
    - block:
        - block:
            - name: Break
              fail: {msg: broken}
          always:
            - set_fact: {trail: [inner always]}
        - fail: {msg: never reached}
      rescue:
        - assert:
            that:
              - ansible_failed_task.name == 'Break'
              - ansible_failed_result.msg == 'broken'
        - set_fact: {trail: "{{ trail + [word] }}"}
      always:
        - set_fact: {trail: "{{ trail + ['always'] }}"}
      vars: {word: rescue}
    - block:
        - fail:
        - debug:
      ignore_errors: true
    - block:
        - set_fact: {done: true}
        - fail: {msg: a block's condition is tested for each task}
      when: done is undefined
    - assert:
        that: trail == ['inner always', 'rescue', 'always']
