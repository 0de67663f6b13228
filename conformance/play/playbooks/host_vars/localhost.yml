zone: host
