- set_fact:
    served: "{{ served | default([]) + [lookup('template', 'address.j2')] }}"
- assert:
    that:
      - lookup('file', 'motd') == 'hello'
      - item == role_path ~ '/files/motd'
      - role_name == 'web'
  with_first_found: [gone, motd]
