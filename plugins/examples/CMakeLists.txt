# An example project. The build leaves a playbook folder in <build>/examples/site.
# It uses only the public SDK, so it also builds by itself against an installed plugin-host.

cmake_minimum_required(VERSION 3.25)
project(plugin-host-examples LANGUAGES C CXX)
if(PROJECT_IS_TOP_LEVEL)
  find_package(PluginHost REQUIRED)
endif()

set(site "${CMAKE_BINARY_DIR}/examples/site")
set(PLUGIN_HOST_COLLECTIONS_DIR "${site}/collections")

plugin_host_add_collection(example_corp.platform SOURCE platform)
plugin_host_add_pack(netmask src/netmask.cpp COLLECTION example_corp.platform TYPES filter test)
plugin_host_add_pack(haproxy src/haproxy.cpp COLLECTION example_corp.platform)
plugin_host_add_pack(registry src/registry.cpp COLLECTION example_corp.platform TYPES lookup)

plugin_host_add_files(site FROM site TO "${site}")
plugin_host_add_pack(slug src/slug.cpp DIRECTORY "${site}")
plugin_host_add_pack(web src/web.c DIRECTORY "${site}/roles/web")

add_custom_target(examples)
add_dependencies(examples example_corp.platform netmask haproxy registry site slug web)
