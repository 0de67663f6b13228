colour: role
