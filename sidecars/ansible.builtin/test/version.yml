DOCUMENTATION:
  name: version
  short_description: Compare two versions
  description: >-
    Compares part by part, so 2.10 comes after 2.9. Quote versions, because the number 2.10 is 2.1.
  aliases: [version_compare]
  positional: version, operator, strict, version_type
  options:
    _input:
      description: The version on the left.
      type: str
      required: true
    version:
      description: The version on the right.
      type: str
      required: true
    operator:
      description: The comparison.
      type: str
      default: eq
      choices: ["==", "=", eq, "!=", "<>", ne, "<", lt, "<=", le, ">", gt, ">=", ge]
    strict:
      description: >-
        True is short for the version type C(strict). It cannot be given with C(version_type).
      type: bool
    version_type:
      description: >-
        How versions are written. C(loose), which applies when this is left out, takes any runs of
        digits and letters. C(strict) takes two or three numbers, and then perhaps a stage such as
        C(a1) or C(b2). C(semver) and C(semantic) follow Semantic Versioning, and C(pep440) the
        rules for Python packages.
      type: str
      choices: [loose, strict, semver, semantic, pep440]
EXAMPLES: |
  recent: "{{ '2.10.3' is version('2.9', '>=') }}"
  # => true
  released: "{{ '3.0.0-rc.1' is version('3.0.0', '>=', version_type='semver') }}"
  # => false
RETURN:
  _value:
    description: True when the comparison holds.
    type: bool
