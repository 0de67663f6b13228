DOCUMENTATION:
  name: splitext
  short_description: Split the extension off a path
  description: Splits at the last dot of the last part. Dots at the start of a name do not count.
  options:
    _input:
      description: A path.
      type: str
      required: true
EXAMPLES: |
  parts: "{{ 'dump.sql.gz' | splitext }}"
  # => ["dump.sql", ".gz"]
RETURN:
  _value:
    description: The rest, and the extension with its dot.
    type: list
