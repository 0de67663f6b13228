# The Python package that exported collections and the worker share, with our runtime inside it.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter Development.Module)

set(python_dir "${PROJECT_BINARY_DIR}/${PLUGIN_HOST_LIBRARY_DIR}/python")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(python_runtime MODULE ${sources} ../wire.cpp)
target_link_libraries(python_runtime PRIVATE host_runtime host_discovery Python3::Module)
target_compile_definitions(python_runtime PRIVATE Py_LIMITED_API=0x03090000 PY_SSIZE_T_CLEAN)
target_link_options(python_runtime PRIVATE LINKER:--gc-sections LINKER:--as-needed
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
  -static-libstdc++ -static-libgcc # Debian's static Boost links into a module only with these
  "$<$<CONFIG:Release>:LINKER:--strip-all>")
set_target_properties(python_runtime PROPERTIES PREFIX "" OUTPUT_NAME _runtime SUFFIX .abi3.so
  LIBRARY_OUTPUT_DIRECTORY "${python_dir}/plugin_host_bridge")
