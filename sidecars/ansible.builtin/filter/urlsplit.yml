DOCUMENTATION:
  name: urlsplit
  short_description: Take a URL apart
  description: Gives all the parts, or the one that O(query) names. Nothing is percent-decoded.
  positional: query, alias
  options:
    _input:
      description: The URL.
      type: str
      required: true
    query:
      description: One of V(fragment), V(hostname), V(netloc), V(password), V(path), V(port),
        V(query), V(scheme) and V(username).
      type: str
      default: ''
    alias:
      description: The name that the error for an unknown O(query) starts with.
      type: str
      default: urlsplit
EXAMPLES: |
  result: "{{ 'https://example.org:8443/v2?tag=1' | urlsplit('port') }}"
  # => 8443
  another: "{{ 'https://example.org/a#top' | urlsplit }}"
  # => {"fragment": "top", "hostname": "example.org", "netloc": "example.org", "password": null, "path": "/a", "port": null, "query": "", "scheme": "https", "username": null}
RETURN:
  _value:
    description: A dict of the parts, or one part. A missing host name, port, user name or password
      is none.
    type: raw
