# find_package(PluginHost) gives the target PluginHost::sdk, plugin_host_add_pack() and
# plugin_host_add_collection().

include("${CMAKE_CURRENT_LIST_DIR}/PluginHostTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/PluginHostPacks.cmake")
