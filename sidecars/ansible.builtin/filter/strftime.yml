DOCUMENTATION:
  name: strftime
  short_description: Write a point in time in a given format
  description: The directives are those of the C library's C(strftime), with English names.
  positional: second, utc
  options:
    _input:
      description: The format, such as V(%Y-%m-%d).
      type: str
      required: true
    second:
      description: Seconds since the start of 1970 in UTC. The present unless given.
      type: float
    utc:
      description: Use UTC instead of the local time zone.
      type: bool
      default: false
EXAMPLES: |
  result: "{{ '%Y-%m-%d %H:%M' | strftime(1700000000, utc=true) }}"
  # => "2023-11-14 22:13"
RETURN:
  _value:
    description: The formatted time.
    type: str
