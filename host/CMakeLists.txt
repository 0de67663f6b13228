# Each folder is a library that uses only those before it.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/ansible/extension/[^/]*$")
  add_library(host_${name} STATIC ${sources})
  target_link_libraries(host_${name} PUBLIC ${ARGN})
  set(layers ${layers} host_${name} PARENT_SCOPE)
endfunction()

find_static_library(UNISTRING unistring)
find_static_library(LIBYAML yaml)
find_static_library(YAML_CPP yaml-cpp)
find_static_library(INIH inih)

add_layer(support PluginHost::sdk Boost::filesystem)
target_include_directories(host_support PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)

add_layer(value host_support ${UNISTRING} ${LIBYAML})

add_layer(discovery host_value ${YAML_CPP} ${INIH})

add_layer(runtime host_value ${CMAKE_DL_LIBS})

add_layer(template host_runtime host_discovery)

add_layer(inventory host_template)

add_layer(play host_template)

add_layer(lint host_play)

add_layer(sidecar host_discovery host_runtime)

add_layer(ansible host_sidecar)
plugin_host_add_files(python_packages FROM ansible/python
                      TO "${PROJECT_BINARY_DIR}/${PLUGIN_HOST_LIBRARY_DIR}/python")
add_subdirectory(ansible/extension)
add_dependencies(host_ansible python_packages python_runtime)

find_static_library(SECCOMP seccomp)
add_layer(check host_ansible host_template ${SECCOMP})

# The program, which uses every layer above.
file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(plugin-host ${commands})
target_link_libraries(plugin-host PRIVATE ${layers})
target_compile_definitions(plugin-host PRIVATE PLUGIN_HOST_VERSION="${PROJECT_VERSION}")
target_link_options(plugin-host PRIVATE LINKER:--gc-sections LINKER:--as-needed
  "$<$<BOOL:${PLUGIN_HOST_STATIC_RUNTIME}>:-static-libstdc++;-static-libgcc>")
set_target_properties(plugin-host PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# With a shared C++ runtime, a block could come from that runtime's operator new and go to ours.
add_library(small_blocks INTERFACE)
if(PLUGIN_HOST_STATIC_RUNTIME)
  add_library(allocator_for_packs OBJECT allocator/small_blocks.cpp)
  target_link_libraries(small_blocks INTERFACE $<TARGET_OBJECTS:allocator_for_packs>)
  # Compiled for a program, it reaches its thread's blocks with no call.
  target_sources(plugin-host PRIVATE allocator/small_blocks.cpp)
endif()
