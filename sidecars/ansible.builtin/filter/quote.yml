DOCUMENTATION:
  name: quote
  short_description: Quote text as one word for a POSIX shell
  description: Text that no shell would change stays as it is. None gives an empty word.
  options:
    _input:
      description: Any value. What is not text is printed first.
      type: raw
      required: true
EXAMPLES: |
  result: "{{ 'my file; rm x' | quote }}"
  # => "'my file; rm x'"
  another: "{{ '/etc/motd' | quote }}"
  # => "/etc/motd"
RETURN:
  _value:
    description: The quoted word.
    type: str
