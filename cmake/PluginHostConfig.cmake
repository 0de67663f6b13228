# find_package(PluginHost) gives the target PluginHost::sdk, plugin_host_add_pack() and
# plugin_host_add_collection().
#
# With COMPONENTS engine it also gives PluginHost::engine, and PluginHost_COLLECTIONS_DIR, the root
# that holds ansible.builtin.

include("${CMAKE_CURRENT_LIST_DIR}/PluginHostTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/PluginHostPacks.cmake")

if("engine" IN_LIST PluginHost_FIND_COMPONENTS)
  include(CMakeFindDependencyMacro)
  find_dependency(Boost 1.74 COMPONENTS filesystem)
  include("${CMAKE_CURRENT_LIST_DIR}/PluginHostEngineTargets.cmake")
  cmake_path(SET PluginHost_COLLECTIONS_DIR NORMALIZE
             "${CMAKE_CURRENT_LIST_DIR}/../../plugin-host/collections")
endif()
