DOCUMENTATION:
  name: default
  short_description: Print a run as ansible-playbook does
  description: >-
    Prints each play, task and result, and the recap. In the environment,
    E(ANSIBLE_DISPLAY_OK_HOSTS) and E(ANSIBLE_DISPLAY_SKIPPED_HOSTS) set to false hide those
    results, and E(NO_COLOR) or E(ANSIBLE_NOCOLOR) turns colour off.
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
