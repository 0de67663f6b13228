DOCUMENTATION:
  name: junit
  short_description: Write a run as a JUnit report
  description: >-
    Writes C(PLAYBOOK-TIME.xml), with a test case for each task, to E(JUNIT_OUTPUT_DIR) or else
    C(~/.ansible.log). E(JUNIT_FAIL_ON_IGNORE) and E(JUNIT_FAIL_ON_CHANGE) count those results as
    failures. E(JUNIT_TEST_CASE_PREFIX) keeps only the tasks whose names start with it.
    E(JUNIT_TASK_RELATIVE_PATH), E(JUNIT_REPLACE_OUT_OF_TREE_PATH) and E(JUNIT_TASK_CLASS) shorten
    class names. A task with C(EXPECTED FAILURE) in its name may fail, and one with C(TOGGLE
    RESULT) must.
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
  # ANSIBLE_CALLBACKS_ENABLED=junit JUNIT_OUTPUT_DIR=reports plugin-host test checks.yml
