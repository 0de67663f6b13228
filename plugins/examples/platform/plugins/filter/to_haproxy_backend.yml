DOCUMENTATION:
  name: to_haproxy_backend
  short_description: Turn hosts into the lines of an HAProxy backend
  description: Gives one C(server <name> <ip>:<port> check) line for each host.
  positional: port
  options:
    _input:
      description: The hosts.
      type: list
      elements: dict
      required: true
      suboptions:
        name: {description: The server's name., type: str, required: true}
        ip: {description: Its address., type: str, required: true}
    port: {description: The port that every host listens on., type: int, default: 8080}
EXAMPLES: |
  servers: [{name: web1, ip: 10.0.0.11}, {name: web2, ip: 10.0.0.12}]
  backend: "{{ servers | example_corp.platform.to_haproxy_backend }}"
  # => ["server web1 10.0.0.11:8080 check", "server web2 10.0.0.12:8080 check"]
  secure: "{{ servers[:1] | example_corp.platform.to_haproxy_backend(port=443) }}"
  # => ["server web1 10.0.0.11:443 check"]
RETURN:
  _value: {description: A line for each host., type: list, elements: str}
