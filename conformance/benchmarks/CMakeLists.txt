plugin_host_add_pack(successor successor.cpp)

add_executable(embedded embedded.cpp)
target_link_libraries(embedded PRIVATE host_template)
target_compile_definitions(embedded PRIVATE COLLECTIONS="${PLUGIN_HOST_COLLECTIONS_DIR}")
