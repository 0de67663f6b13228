DOCUMENTATION:
  name: url
  short_description: Fetch URLs
  description: >-
    Sends a GET request, and fails unless it succeeds. Credentials never follow a redirect to
    another server. An option that is left out is taken from its variable, if it has one, and then
    from the same name in upper case in the environment, and then from C([url_lookup]) in
    C(ansible.cfg), where the key is the option's name, or C(agent) for O(http_agent).
  options:
    _terms:
      description: URLs, with the scheme http, https, ftp or file.
      type: list
    split_lines:
      description: Give the lines of each body, and not the whole.
      type: bool
      default: true
    validate_certs:
      description: Verify the server's certificate and name.
      type: bool
      default: true
    use_proxy:
      description: Use the proxy in E(https_proxy), E(http_proxy) or E(ftp_proxy), in lower or upper case.
      type: bool
      default: true
    headers:
      description: Headers to send.
      type: dict
      default: {}
    username:
      description: The user, for Basic or Digest authentication.
      type: str
    password:
      description: That user's password.
      type: str
    force:
      description: >-
        Ask caches for a fresh copy. Off unless set. Also the variable
        C(ansible_lookup_url_force).
      type: bool
    timeout:
      description: >-
        Seconds to wait for a silent server. 10 unless set. Also the variable
        C(ansible_lookup_url_timeout).
      type: float
    http_agent:
      description: >-
        The User-Agent header. C(ansible-httpget) unless set. Also the variable
        C(ansible_lookup_url_agent).
      type: str
    force_basic_auth:
      description: >-
        Send the credentials before the server asks. Off unless set. Also the variable
        C(ansible_lookup_url_force_basic_auth).
      type: bool
    follow_redirects:
      description: >-
        C(none) follows no redirect. C(all), C(safe) and C(urllib2), the default, follow up to
        ten. Also the variable C(ansible_lookup_url_follow_redirects).
      type: str
    use_gssapi:
      description: >-
        Authenticate with GSSAPI. Off unless set. Also the variable
        C(ansible_lookup_url_use_gssapi).
      type: bool
    use_netrc:
      description: >-
        Take credentials from E(NETRC), or else C(~/.netrc). On unless set. Also the variable
        C(ansible_lookup_url_use_netrc).
      type: bool
    unix_socket:
      description: >-
        Connect through this socket. Also the variable C(ansible_lookup_url_unix_socket).
      type: str
    ca_path:
      description: >-
        A file or folder of certificates to trust, in place of the system's. Also the variable
        C(ansible_lookup_url_ca_path).
      type: str
    unredirected_headers:
      description: >-
        Names of headers to drop at a redirect. Also the variable
        C(ansible_lookup_url_unredir_headers).
      type: list
    ciphers:
      description: The OpenSSL ciphers to offer. Also the variable C(ansible_lookup_url_ciphers).
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  # From a server: query('url', 'https://example.com/ranges.txt', timeout=5)
  has_root: "{{ 'root:' in lookup('url', 'file:///etc/passwd', split_lines=false) }}"
  # => true
RETURN:
  _value:
    description: The lines of every body, or each body.
    type: list
