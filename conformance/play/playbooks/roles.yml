- name: Roles
  hosts: localhost
  gather_facts: false
  vars: {colour: play, size: play}
  vars_files:
    - [vars/gone.yml, vars/site.yml]
  roles:
    - base
    - role: web
      listen: 8080
    - role: web
      listen: 8080
    - role: web
      vars: {listen: 9090}
    - role: web
      when: false
  tasks:
    - assert:
        that:
          - served == ['east:8080', 'east:9090']
          - base_runs == 1
          - region == 'group' and zone == 'host' and rack == 'default'
          - colour == 'role' and size == 'file' and listen == 80
