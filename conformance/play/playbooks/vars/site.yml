site: east
size: file
colour: file
