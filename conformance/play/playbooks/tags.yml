- name: Tags
  hosts: localhost
  gather_facts: false
  tasks:
    - debug: {msg: untagged}
    - debug: {msg: quick}
      tags: quick
    - block:
        - debug: {msg: slow}
        - debug: {msg: slow and quick}
          tags: [quick]
      tags: slow
    - debug: {msg: always}
      tags: always
    - fail:
      tags: [never, broken]
