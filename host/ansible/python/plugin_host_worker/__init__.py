"""The process in which plugin-host calls Python plugins. worker.hpp describes the protocol."""
