DOCUMENTATION:
  name: to_datetime
  short_description: Read a date and time from text
  description: The directives are those of Python's C(strptime), with English names. The result
    can be compared and subtracted, and has Python's methods.
  positional: format
  options:
    _input:
      description: The text to read.
      type: str
      required: true
    format:
      description: How the text is laid out.
      type: str
      default: '%Y-%m-%d %H:%M:%S'
EXAMPLES: |
  result: "{{ ('2024-03-01 12:00:00' | to_datetime).strftime('%A') }}"
  # => "Friday"
  another: "{{ ('01.03.2024' | to_datetime('%d.%m.%Y') - '2024-02-01 00:00:00' | to_datetime).days }}"
  # => 29
RETURN:
  _value:
    description: The datetime. It has a time zone only if the format has C(%z).
    type: raw
