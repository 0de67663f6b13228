DOCUMENTATION:
  name: win_basename
  short_description: Take the last part of a Windows path
  description: Gives what follows the drive and the last separator.
  options:
    _input:
      description: A Windows path, with either kind of slash.
      type: str
      required: true
EXAMPLES: |
  program: 'C:\Tools\agent.exe'
  name: "{{ program | win_basename }}"
  # => "agent.exe"
RETURN:
  _value:
    description: The last part.
    type: str
