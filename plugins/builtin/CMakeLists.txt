# ansible.builtin: a pack for each folder, so that a command loads only the libraries it uses.

# add_builtin_pack(<folder> TYPES <type>... [LIBRARIES <library>...])
function(add_builtin_pack subject)
  file(GLOB sources CONFIGURE_DEPENDS ${subject}/*.cpp)
  plugin_host_add_pack(builtin_${subject} SOURCES ${sources} OUTPUT_NAME ${subject}
                       COLLECTION ansible.builtin ${ARGN})
  target_include_directories(builtin_${subject} PRIVATE ${PROJECT_SOURCE_DIR})
endfunction()

add_builtin_pack(checks TYPES test)
add_builtin_pack(dicts TYPES filter)
add_builtin_pack(lists TYPES filter)
add_builtin_pack(logic TYPES filter)
add_builtin_pack(math TYPES filter)
find_package(CURL 7.85 REQUIRED)
add_builtin_pack(callbacks TYPES callback LIBRARIES ${UNISTRING})
add_builtin_pack(commands TYPES lookup)
add_builtin_pack(files TYPES lookup)
add_builtin_pack(loops TYPES lookup)
add_builtin_pack(paths TYPES filter test)
add_builtin_pack(url TYPES lookup LIBRARIES CURL::libcurl)
add_builtin_pack(variables TYPES lookup)
