DOCUMENTATION:
  name: to_yaml
  short_description: Write a value as YAML
  description: >-
    A list or a dict that holds only scalars is written on one line. Text that would read back as
    another type is quoted.
  options:
    _input:
      description: The value to write.
      type: raw
      required: true
    indent:
      description: The spaces for each level, from 2 to 9. It is 2 unless given.
      type: int
    default_flow_style:
      description: True writes every list and dict in brackets, and false writes none that way.
      type: bool
    width:
      description: >-
        The column after which lines are folded, 80 unless given. A negative width never folds.
      type: int
    sort_keys:
      description: Sort the keys of each dict. This is on unless you turn it off.
      type: bool
    default_style:
      description: >-
        Write each scalar in single quotes, in double quotes, as a literal block (C(|)) or as a
        folded block (C(>)).
      type: str
    explicit_start:
      description: Start with C(---).
      type: bool
    explicit_end:
      description: End with C(...).
      type: bool
    canonical:
      description: Write every tag, and quote every scalar.
      type: bool
    line_break:
      description: What ends a line, if not a line feed.
      type: str
    version:
      description: The two numbers for a C(%YAML) directive.
      type: list
    tags:
      description: Handles and prefixes for C(%TAG) directives.
      type: dict
    encoding:
      description: Give bytes instead of text, in C(utf-16-le), C(utf-16-be) or else UTF-8.
      type: str
    ignored:
      description: Further positional arguments have no effect.
      type: list
    options:
      description: The other keywords on this page.
      type: dict
EXAMPLES: |
  service: {ports: [80, 443], enabled: 'no'}
  yaml: "{{ service | to_yaml }}"
  # => "enabled: 'no'\nports: [80, 443]\n"
RETURN:
  _value:
    description: The YAML text, with a final newline.
    type: str
