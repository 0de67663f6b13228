cmake_minimum_required(VERSION 3.25)
project(plugin-host VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "A host for compiled Ansible filters, tests and lookups")

include(cmake/PluginHostPacks.cmake)
add_subdirectory(sdk)

# A project that brings us in with FetchContent gets the SDK alone, and needs none of our libraries.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

include(cmake/BuildSettings.cmake)
add_subdirectory(host)
add_subdirectory(plugins)
plugin_host_add_files(starter FROM sdk/starter TO ${PLUGIN_HOST_LIBRARY_DIR}/starter)
include(cmake/Sidecars.cmake)
include(cmake/Install.cmake)

option(BUILD_TESTING "Build the conformance suites" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(conformance)
endif()
