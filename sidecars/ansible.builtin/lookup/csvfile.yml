DOCUMENTATION:
  name: csvfile
  short_description: Read a cell from a CSV or TSV file
  description: >-
    Finds the first row that has the key, and gives one of its cells. A relative name is looked
    for in the role, then beside the template or playbook, each time in C(files/) first.
  options:
    _terms:
      description: Keys. Each may be followed by options, as C(NAME=VALUE).
      type: list
    file:
      description: The file to read.
      type: str
      default: "ansible.csv"
    col:
      description: The column to give, counted from 0.
      type: int
      default: 1
    keycol:
      description: The column to search, counted from 0.
      type: int
      default: 0
    delimiter:
      description: The character between cells, or C(TAB).
      type: str
      default: "TAB"
    default:
      description: What a key that no row has gives. Without it, nothing.
      type: raw
    encoding:
      description: The file's character set.
      type: str
      default: "utf-8"
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  root_id: "{{ lookup('csvfile', 'root', file='/etc/passwd', delimiter=':', col=2) }}"
  # => "0"
RETURN:
  _value:
    description: A cell for each key.
    type: list
