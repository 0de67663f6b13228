target_link_libraries(${suite} PRIVATE host_value)
add_dependencies(${suite} plugin-host builtin_formats builtin_regex builtin_secrets builtin_random)
