DOCUMENTATION:
  name: registry
  short_description: Look services up in a JSON registry
  description: The registry is one JSON object, with a key for each service. An unknown service is an error.
  options:
    _terms: {description: The names of services., type: list, elements: str, required: true}
    file:
      description: The registry, found as P(ansible.builtin.file#lookup) finds a file.
      type: str
      default: registry.json
EXAMPLES: |
  # With files/registry.json beside the playbook: {"web": {"port": 8443}}
  port: "{{ lookup('example_corp.platform.registry', 'web').port }}"
RETURN:
  _list: {description: The entry of each service., type: list, elements: raw}
