# plugin_host_add_pack(<name> [SOURCES] <source>...
#                      [TYPES filter|test|lookup|callback...]   default: filter
#                      [COLLECTION <namespace>.<name>]          goes to its plugins/<type>/
#                      [DIRECTORY <playbook or role folder>]    goes to its <type>_plugins/
#                      [OUTPUT_NAME <file name less .so>]
#                      [LIBRARIES <library>...])
#
# Builds <name>.so, which exports only its tables. With neither COLLECTION nor DIRECTORY it stays in
# the build folder. Collections are laid out under PLUGIN_HOST_COLLECTIONS_DIR.

include("${CMAKE_CURRENT_LIST_DIR}/PluginHostCollections.cmake")

option(PLUGIN_HOST_STATIC_RUNTIME
       "Link the C++ runtime statically: a pack then loads sooner, and on more machines" ON)

function(plugin_host_collection_dir collection result)
  if(NOT PLUGIN_HOST_COLLECTIONS_DIR)
    set(PLUGIN_HOST_COLLECTIONS_DIR "${CMAKE_BINARY_DIR}/collections")
  endif()
  if(NOT collection MATCHES "^[A-Za-z_][A-Za-z0-9_]*\\.[A-Za-z_][A-Za-z0-9_]*$")
    message(FATAL_ERROR "'${collection}' is no collection's name, which is NAMESPACE.NAME")
  endif()
  string(REPLACE "." "/" folder "${collection}")
  set(${result} "${PLUGIN_HOST_COLLECTIONS_DIR}/ansible_collections/${folder}" PARENT_SCOPE)
endfunction()

function(plugin_host_add_pack name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "COLLECTION;DIRECTORY;OUTPUT_NAME"
                        "SOURCES;TYPES;LIBRARIES")
  if(NOT arg_TYPES)
    set(arg_TYPES filter)
  endif()
  if(NOT arg_OUTPUT_NAME)
    set(arg_OUTPUT_NAME ${name})
  endif()

  add_library(${name} MODULE ${arg_UNPARSED_ARGUMENTS} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE PluginHost::sdk ${arg_LIBRARIES})
  set_target_properties(${name} PROPERTIES PREFIX "" OUTPUT_NAME ${arg_OUTPUT_NAME}
    C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(CMAKE_CXX_COMPILER_LOADED)
    target_compile_features(${name} PRIVATE cxx_std_20)
  endif()
  # CMake optimises nothing when no build type is chosen, and speed is why one writes a pack.
  target_compile_options(${name} PRIVATE $<$<CONFIG:>:-O2>)
  target_link_options(${name} PRIVATE LINKER:--gc-sections
    "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pack.map")
  if(PLUGIN_HOST_STATIC_RUNTIME)
    target_link_options(${name} PRIVATE LINKER:--no-undefined
      $<$<LINK_LANGUAGE:CXX>:-static-libstdc++ -static-libgcc>)
  endif()

  if(arg_COLLECTION)
    plugin_host_collection_dir(${arg_COLLECTION} collection)
    list(TRANSFORM arg_TYPES PREPEND "${collection}/plugins/" OUTPUT_VARIABLE folders)
  elseif(arg_DIRECTORY)
    cmake_path(ABSOLUTE_PATH arg_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    list(TRANSFORM arg_TYPES REPLACE "(.+)" "${arg_DIRECTORY}/\\1_plugins" OUTPUT_VARIABLE folders)
  else()
    return()
  endif()
  list(POP_FRONT folders first)
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "$<1:${first}>")
  foreach(folder IN LISTS folders)
    add_custom_command(TARGET ${name} POST_BUILD VERBATIM
      COMMAND ${CMAKE_COMMAND} -E make_directory "${folder}"
      COMMAND ${CMAKE_COMMAND} -E create_hardlink $<TARGET_FILE:${name}>
              "${folder}/$<TARGET_FILE_NAME:${name}>")
  endforeach()
endfunction()
