DOCUMENTATION:
  name: ini
  short_description: Read values from an INI or properties file
  description: >-
    Every section inherits from C([DEFAULT]), and an indented line continues a value. A relative
    name is looked for in the role, then beside the template or playbook, each time in C(files/)
    first.
  options:
    _terms:
      description: Keys. Each may be followed by options, as C(NAME=VALUE).
      type: list
    file:
      description: The file to read.
      type: str
      default: "ansible.ini"
    section:
      description: The section to look in.
      type: str
      default: "global"
    type:
      description: C(ini), or C(properties) for a file without sections.
      type: str
      default: "ini"
    re:
      description: Each key is a regular expression, matched from the start.
      type: bool
      default: false
    default:
      description: What a missing key gives.
      type: raw
      default: ""
    encoding:
      description: The file's character set.
      type: str
      default: "utf-8"
    case_sensitive:
      description: Tell apart keys that differ only in case.
      type: bool
      default: false
    allow_no_value:
      description: Accept a key without C(=).
      type: bool
      default: false
    allow_none:
      description: Another name for O(allow_no_value).
      type: bool
      default: false
    interpolation:
      description: Expand V(%(key\)s) and C(%%) in values.
      type: bool
      default: true
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  # With app.ini beside the playbook: lookup('ini', 'port', file='app.ini', section='db')
  port: "{{ lookup('ini', 'port', file='/dev/null', type='properties', default='5432') }}"
  # => "5432"
RETURN:
  _value:
    description: The value of each key.
    type: list
