- name: Show the site's key
  ansible.builtin.debug:
    msg: "{{ web_domain | reverse_domain }}"
