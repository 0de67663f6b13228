DOCUMENTATION:
  name: cidr_merge
  short_description: Join networks into as few as possible
  description: Networks that overlap or touch are joined, and the result is sorted, IPv4 first.
  positional: action
  options:
    _input:
      description: Addresses and networks.
      type: list
      required: true
    action:
      description: V(merge) covers exactly the same addresses. V(span) gives one network, from the
        lowest item to the one that starts last.
      type: str
      default: merge
      choices: [merge, span]
EXAMPLES: |
  merged: "{{ ['10.7.1.0/24', '10.7.0.0/24', '10.7.2.0/24'] | plugin_host.net.cidr_merge }}"
  # => ["10.7.0.0/23", "10.7.2.0/24"]
  spanned: "{{ ['10.7.1.0/24', '10.7.2.0/24'] | plugin_host.net.cidr_merge('span') }}"
  # => "10.7.0.0/22"
RETURN:
  _value:
    description: A list of networks, or one for V(span).
    type: raw
