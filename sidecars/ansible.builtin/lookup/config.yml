DOCUMENTATION:
  name: config
  short_description: Read the host's settings
  description: >-
    Gives settings by Ansible's names for them. It knows those that C(plugin-host config dump)
    lists.
  options:
    _terms:
      description: Names of settings.
      type: list
    on_missing:
      description: What an unknown name does. One of C(error), C(warn) and C(skip).
      type: str
      default: "error"
    show_origin:
      description: Give each value in a pair with where it came from.
      type: bool
      default: false
    plugin_type:
      description: Refused, because the host keeps no settings for plugins.
      type: str
    plugin_name:
      description: Refused, as O(plugin_type) is.
      type: str
    _ignored:
      description: Any other keyword, which gets a warning and has no effect.
      type: dict
EXAMPLES: |
  roles_path: "{{ lookup('config', 'DEFAULT_ROLES_PATH') }}"
  unknown: "{{ query('config', 'NO_SUCH_SETTING', on_missing='skip') }}"
  # => []
RETURN:
  _value:
    description: The value of each setting.
    type: list
