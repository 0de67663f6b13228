# Each file is a libFuzzer target, fuzz_<name>. Without PLUGIN_HOST_FUZZ they are only compiled, so
# that they keep up with the code.
function(add_fuzz_target name)
  if(PLUGIN_HOST_FUZZ)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz_${name} PROPERTIES ENABLE_EXPORTS ON
                          RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  else()
    add_library(fuzz_${name} OBJECT ${name}.cpp)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE host_support ${ARGN})
endfunction()

add_fuzz_target(format_string host_value)
add_fuzz_target(pack_file host_discovery)
add_fuzz_target(sidecar host_sidecar)
add_fuzz_target(template host_template)
add_fuzz_target(regex ${PCRE2} ${UNISTRING})
if(PLUGIN_HOST_FUZZ)
  target_sources(fuzz_regex PRIVATE $<TARGET_OBJECTS:builtin_regex>)
endif()
