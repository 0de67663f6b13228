namespace: plugin_host
name: net
version: 0.1.0
readme: README.md
authors: [The plugin-host project]
description: Compiled filters and tests for IP and hardware addresses
tags: [networking]
