namespace: example_corp
name: platform
version: 1.0.0
readme: README.md
authors: [The plugin-host project]
description: Compiled filters, tests and lookups of the plugin-host example project
