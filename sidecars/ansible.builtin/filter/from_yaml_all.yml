DOCUMENTATION:
  name: from_yaml_all
  short_description: Read each document of a YAML stream
  description: The documents are separated by C(---) lines.
  options:
    _input:
      description: The YAML text. None gives an empty list, and any other value comes back as it is.
      type: str
      required: true
EXAMPLES: |
  manifests: "kind: Service\n---\nkind: Deployment\n"
  kinds: "{{ manifests | from_yaml_all | map(attribute='kind') }}"
  # => ["Service", "Deployment"]
RETURN:
  _value:
    description: One item for each document.
    type: list
