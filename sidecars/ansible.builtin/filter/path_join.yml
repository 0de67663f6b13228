DOCUMENTATION:
  name: path_join
  short_description: Join the parts of a path
  description: >-
    Puts slashes between the parts. An absolute part discards those before it, and text is given
    back as it is.
  options:
    _input:
      description: A list of parts, or a path.
      type: raw
      required: true
EXAMPLES: |
  page: "{{ ['/srv', 'www', 'index.html'] | path_join }}"
  # => "/srv/www/index.html"
RETURN:
  _value:
    description: The path.
    type: str
