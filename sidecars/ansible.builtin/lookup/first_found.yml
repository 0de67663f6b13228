DOCUMENTATION:
  name: first_found
  short_description: Find the first file that exists
  description: >-
    Tries every name in the first of O(paths), then in the next. A relative name is looked for in
    the role, then beside the template or playbook.
  options:
    _terms:
      description: Names, lists of names, or dicts with the keys C(files), C(paths) and C(skip).
      type: list
    files:
      description: The names to try when there are no terms.
      type: list
      default: []
    paths:
      description: The folders to try them in.
      type: list
      default: []
    skip:
      description: Give nothing, and do not fail, when no file exists.
      type: bool
      default: false
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  found: "{{ lookup('first_found', ['/no-such-file', '/etc/passwd']) }}"
  # => "/etc/passwd"
RETURN:
  _value:
    description: One absolute path.
    type: list
