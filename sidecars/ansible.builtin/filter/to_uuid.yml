DOCUMENTATION:
  name: to_uuid
  short_description: Derive a UUID from a name
  description: Gives a version 5 UUID, which is always the same for one name in one namespace.
  positional: namespace
  options:
    _input:
      description: Text or bytes. Any other value is printed first.
      type: raw
      required: true
    namespace:
      description: A UUID.
      type: str
      default: "361E6D51-FAEC-444A-9079-341386DA8E2E"
EXAMPLES: |
  machine_id: "{{ 'web1.example.net' | to_uuid }}"
  # => "0edc14e5-a456-5fcf-8031-d49362389e35"
RETURN:
  _value:
    description: The UUID in lower case.
    type: str
