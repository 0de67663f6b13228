DOCUMENTATION:
  name: win_dirname
  short_description: Take the folder of a Windows path
  description: Gives what comes before the last separator, with the drive.
  options:
    _input:
      description: A Windows path, with either kind of slash.
      type: str
      required: true
EXAMPLES: |
  program: 'C:\Tools\agent.exe'
  folder: "{{ program | win_dirname }}"
  # => "C:\\Tools"
RETURN:
  _value:
    description: The folder.
    type: str
