region: default
rack: default
