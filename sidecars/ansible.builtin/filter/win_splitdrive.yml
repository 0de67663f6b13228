DOCUMENTATION:
  name: win_splitdrive
  short_description: Split the drive off a Windows path
  description: A drive is a letter with its colon, or a server with its share.
  options:
    _input:
      description: A Windows path, with either kind of slash.
      type: str
      required: true
EXAMPLES: |
  program: 'C:\Tools\agent.exe'
  parts: "{{ program | win_splitdrive }}"
  # => ["C:", "\\Tools\\agent.exe"]
RETURN:
  _value:
    description: The drive, which may be empty, and the rest.
    type: list
