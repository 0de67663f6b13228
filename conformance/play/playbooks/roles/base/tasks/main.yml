- set_fact:
    base_runs: "{{ base_runs | default(0) + 1 }}"
