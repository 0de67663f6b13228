add_library(plugin_host_sdk INTERFACE)
add_library(PluginHost::sdk ALIAS plugin_host_sdk)
set_target_properties(plugin_host_sdk PROPERTIES EXPORT_NAME sdk)
target_include_directories(plugin_host_sdk INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
