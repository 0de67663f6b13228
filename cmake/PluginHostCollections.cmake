# plugin_host_add_files(<target> FROM <folder> TO <folder> [ITEMS <file or folder>...])
#
# Keeps a copy of FROM, or of those ITEMS that it has, in TO. The files are found at build time, so
# a new one needs no new configuration.
function(plugin_host_add_files target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FROM;TO" "ITEMS")
  cmake_path(ABSOLUTE_PATH arg_FROM BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" NORMALIZE)
  cmake_path(ABSOLUTE_PATH arg_TO BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  if(NOT arg_ITEMS)
    set(arg_ITEMS .)
  endif()
  add_custom_target(${target} ALL VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DFROM=${arg_FROM}" "-DTO=${arg_TO}" "-DNAMES=${arg_ITEMS}"
            "-DRECORD=${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.copied"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/mirror.cmake")
endfunction()

# plugin_host_add_collection(<namespace>.<name> [SOURCE <folder>])   default: the current folder
#
# Lays out all of a collection but its packs: galaxy.yml, meta/, the sidecars in plugins/, and so on.
# The target is named <namespace>.<name>.
function(plugin_host_add_collection collection)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SOURCE" "")
  if(NOT arg_SOURCE)
    set(arg_SOURCE "${CMAKE_CURRENT_SOURCE_DIR}")
  endif()
  plugin_host_collection_dir(${collection} folder)
  plugin_host_add_files(${collection} FROM "${arg_SOURCE}" TO "${folder}"
    ITEMS galaxy.yml README.md LICENSE meta plugins roles playbooks docs)
endfunction()
