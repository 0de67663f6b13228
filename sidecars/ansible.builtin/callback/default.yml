DOCUMENTATION:
  name: default
  short_description: Print a run as ansible-playbook does
  description: >-
    Prints each play, task and result, and the recap. In C([defaults]) of C(ansible.cfg),
    C(display_ok_hosts) and C(display_skipped_hosts) set to false hide those results, C(nocolor)
    turns colour off, and C(force_color) keeps it in a pipe. The variables
    E(ANSIBLE_DISPLAY_OK_HOSTS), E(ANSIBLE_DISPLAY_SKIPPED_HOSTS), E(ANSIBLE_NOCOLOR) or
    E(NO_COLOR), and E(ANSIBLE_FORCE_COLOR) override those keys.
  options:
    _event:
      description: The event's name.
      type: str
      required: true
    _data:
      description: What happened.
      type: dict
      required: true
EXAMPLES: |
  # plugin-host test checks.yml
