cmake_minimum_required(VERSION 3.25)
project(@NAMESPACE@_@NAME@ LANGUAGES CXX)

find_package(PluginHost REQUIRED)

# These leave a ready collection in <build>/collections/ansible_collections/@NAMESPACE@/@NAME@.
plugin_host_add_collection(@NAMESPACE@.@NAME@)
plugin_host_add_pack(endpoints src/endpoints.cpp COLLECTION @NAMESPACE@.@NAME@ TYPES filter test)
