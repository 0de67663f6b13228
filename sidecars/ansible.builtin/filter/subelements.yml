DOCUMENTATION:
  name: subelements
  short_description: Pair each dict with the items of a list inside it
  description: Turns two nested loops into one.
  positional: subelements, skip_missing
  options:
    _input:
      description: A list of dicts, or a dict of dicts.
      type: raw
      required: true
    subelements:
      description: >-
        The key of the inner list. For a nested one, keys joined by dots or a list of keys.
      type: raw
      required: true
    skip_missing:
      description: Pass over a dict that lacks the key, instead of failing.
      type: bool
      default: false
EXAMPLES: |
  mounts: "{{ [{'host': 'a', 'disks': ['sda', 'sdb']}] | subelements('disks') }}"
  # => [[{"host": "a", "disks": ["sda", "sdb"]}, "sda"], [{"host": "a", "disks": ["sda", "sdb"]}, "sdb"]]
RETURN:
  _value:
    description: A tuple of the dict and the item, for each item.
    type: list
