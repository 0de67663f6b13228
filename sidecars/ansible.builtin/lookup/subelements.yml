DOCUMENTATION:
  name: subelements
  short_description: Pair each dict with the items of a list in it
  description: >-
    The dict in each pair is a copy without that list. Results of skipped tasks are passed over.
  options:
    _terms:
      description: >-
        A list or a dict of dicts; the key of the inner list, with dots between nested keys; and
        optionally C({skip_missing: true}), to pass over dicts that lack it.
      type: list
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  teams: [{name: web, ports: [80, 443]}]
  pairs: "{{ query('subelements', teams, 'ports') }}"
  # => [[{"name": "web"}, 80], [{"name": "web"}, 443]]
RETURN:
  _value:
    description: Pairs of a dict and an item.
    type: list
