target_link_libraries(${suite} PRIVATE host_discovery)
target_compile_definitions(${suite} PRIVATE PYTHON_PROGRAM="${Python3_EXECUTABLE}")
add_dependencies(${suite} plugin-host)

set_target_properties(fixture_unresolved_symbol PROPERTIES LINK_OPTIONS "")

add_fixture_pack(stencil_sysv discovery/packs/stencil.c)
target_link_options(fixture_stencil_sysv PRIVATE LINKER:--hash-style=sysv LINKER:--strip-all)
