plugin_host_add_pack(successor successor.cpp)
