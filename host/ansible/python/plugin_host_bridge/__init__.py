"""Lets Ansible call compiled packs. `plugin-host export` copies this package beside its stubs."""
