# plugin_host.net, and an ansible.utils that only redirects to it.

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
plugin_host_add_pack(net SOURCES ${sources} COLLECTION plugin_host.net TYPES filter test
                     LIBRARIES small_blocks)
plugin_host_add_collection(plugin_host.net)
plugin_host_add_collection(ansible.utils SOURCE fallback)
add_dependencies(net plugin_host.net ansible.utils)
