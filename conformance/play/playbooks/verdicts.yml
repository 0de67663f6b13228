- name: changed_when and failed_when
  hosts: localhost
  gather_facts: false
  tasks:
    - debug: {msg: ready}
      register: own
      changed_when: own.msg == 'ready'
    - fail:
      failed_when: false
      register: forgiven
    - debug:
      failed_when: [true, false]
    - debug:
      changed_when: true
      failed_when: true
      ignore_errors: true
    - debug:
      loop: [1, 2]
      changed_when: item == 2
      register: looped
    - debug: {msg: "{{ missing }}"}
      failed_when: false
      ignore_errors: true
      register: undefined_argument
    - debug: {msg: hidden, verbosity: 1}
    - debug: {var: missing}
    - debug: {msg: secret}
      no_log: true
      register: quiet
    - assert:
        that:
          - own is changed and looped is changed
          - forgiven is success
          - undefined_argument is failed and 'missing' in undefined_argument.msg
          - quiet.msg == 'secret'
