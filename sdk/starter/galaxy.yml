namespace: "@NAMESPACE@"
name: "@NAME@"
version: 0.1.0
readme: README.md
authors: ["@NAMESPACE@"]
description: Compiled filters and tests
