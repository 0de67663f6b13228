region: group
zone: group
