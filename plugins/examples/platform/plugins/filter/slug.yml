DOCUMENTATION:
  name: slug
  short_description: Make a name into one word, for HAProxy
  description: Replaces each white space character with an underscore.
  notes: The example playbook has a C(slug) of its own, which shadows this one.
  options:
    _input: {description: A name., type: str, required: true}
EXAMPLES: |
  backend: "{{ 'Web Tier' | example_corp.platform.slug }}"
  # => "Web_Tier"
RETURN:
  _value: {description: The name as one word., type: str}
