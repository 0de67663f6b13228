# The installed tree and its packages. Nothing in it holds an absolute path, so it can be moved.

include(CMakePackageConfigHelpers)
set(package_dir lib/cmake/PluginHost)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

install(TARGETS plugin-host RUNTIME DESTINATION bin)
install(DIRECTORY "${PROJECT_BINARY_DIR}/${PLUGIN_HOST_LIBRARY_DIR}/"
        DESTINATION ${PLUGIN_HOST_LIBRARY_DIR} PATTERN __pycache__ EXCLUDE)
install(DIRECTORY docs DESTINATION share/doc/plugin-host)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/plugin-host)

# The program writes its own man page and completion scripts.
function(install_output_of arguments file)
  set(made "${PROJECT_BINARY_DIR}/${file}")
  cmake_path(GET made PARENT_PATH made_folder)
  cmake_path(GET file PARENT_PATH destination)
  string(MAKE_C_IDENTIFIER "${arguments}" target)
  separate_arguments(arguments)
  add_custom_command(OUTPUT "${made}" DEPENDS plugin-host VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory "${made_folder}"
    COMMAND plugin-host ${arguments} > "${made}")
  add_custom_target(${target} ALL DEPENDS "${made}")
  install(FILES "${made}" DESTINATION "${destination}")
endfunction()
if(NOT CMAKE_CROSSCOMPILING)
  install_output_of(manual share/man/man1/plugin-host.1)
  install_output_of("completion bash" share/bash-completion/completions/plugin-host)
  install_output_of("completion zsh" share/zsh/vendor-completions/_plugin-host)
endif()

install(TARGETS plugin_host_sdk EXPORT PluginHostTargets)
install(DIRECTORY sdk/include/ DESTINATION include)
install(EXPORT PluginHostTargets NAMESPACE PluginHost:: DESTINATION ${package_dir})

# The engine as a library: the template layer and those below it.
set(engine_layers support value discovery runtime template)
list(TRANSFORM engine_layers PREPEND host_ OUTPUT_VARIABLE engine_targets)
list(TRANSFORM engine_layers PREPEND host/ OUTPUT_VARIABLE engine_folders)
set_target_properties(host_template PROPERTIES EXPORT_NAME engine)
target_compile_features(host_support INTERFACE cxx_std_20)
target_compile_options(host_support INTERFACE -fno-strict-aliasing)
if(PLUGIN_HOST_SANITIZE)
  target_link_options(host_support INTERFACE -fsanitize=${PLUGIN_HOST_SANITIZE})
endif()
install(TARGETS ${engine_targets} EXPORT PluginHostEngineTargets
        ARCHIVE DESTINATION lib/plugin-host/engine INCLUDES DESTINATION include/plugin_host)
install(DIRECTORY ${engine_folders} DESTINATION include/plugin_host/host FILES_MATCHING PATTERN *.hpp)
install(EXPORT PluginHostEngineTargets NAMESPACE PluginHost:: DESTINATION ${package_dir})

write_basic_package_version_file(PluginHostConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/PluginHostConfig.cmake cmake/PluginHostPacks.cmake
              cmake/PluginHostCollections.cmake cmake/mirror.cmake cmake/pack.map
              "${PROJECT_BINARY_DIR}/PluginHostConfigVersion.cmake"
        DESTINATION ${package_dir})

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The plugin-host project")
set(CPACK_PACKAGE_FILE_NAME "plugin-host-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Finds, documents, checks and runs compiled Ansible plugins, and holds the SDK to write them.")
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ansible-core, cmake, g++")
include(CPack)
