service: web
title: Web Tier
network: 10.0.0.0
netmask: 255.255.240.0
servers:
  - {name: web1, ip: 10.0.0.11}
  - {name: web2, ip: 10.0.0.12}
