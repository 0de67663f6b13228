add_library(fixture_leaky MODULE authoring/unhidden/leaky.c)
target_link_libraries(fixture_leaky PRIVATE PluginHost::sdk)
target_compile_options(fixture_leaky PRIVATE -fno-sanitize=all) # ASan adds symbols of its own
set_target_properties(fixture_leaky PROPERTIES
  PREFIX "" OUTPUT_NAME leaky LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/conformance/packs")
add_dependencies(${suite} fixture_leaky examples starter)

# The project's own packs pass `check`, which also runs every example in their sidecars.
foreach(folder IN ITEMS ${PLUGIN_HOST_LIBRARY_DIR}/collections examples/site)
  cmake_path(GET folder FILENAME name)
  add_test(NAME check.${name}
           COMMAND ${CMAKE_COMMAND} -E env "HOME=${CMAKE_CURRENT_BINARY_DIR}"
                   $<TARGET_FILE:plugin-host> check --run-impure --timeout 30 "${PROJECT_BINARY_DIR}/${folder}")
endforeach()
