- set_fact:
    seen: "{{ seen + [note] }}"
- debug: {var: seen}
