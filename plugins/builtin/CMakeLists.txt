# ansible.builtin: a pack for each folder, so that a command loads only the libraries it uses.

# add_builtin_pack(<folder> TYPES <type>... [LIBRARIES <library>...])
function(add_builtin_pack subject)
  file(GLOB sources CONFIGURE_DEPENDS ${subject}/*.cpp)
  plugin_host_add_pack(builtin_${subject} SOURCES ${sources} OUTPUT_NAME ${subject}
                       COLLECTION ansible.builtin ${ARGN})
  target_include_directories(builtin_${subject} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(builtin_${subject} PRIVATE small_blocks)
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

find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_static_library(STATIC_CRYPTO crypto)
add_library(direct_digests INTERFACE)  # for common/digest.hpp
target_link_libraries(direct_digests INTERFACE ${STATIC_CRYPTO})
target_compile_definitions(direct_digests INTERFACE OPENSSL_API_COMPAT=10101)
find_static_library(PCRE2 pcre2-8)
add_builtin_pack(formats TYPES filter)
add_builtin_pack(regex TYPES filter test LIBRARIES ${PCRE2} ${UNISTRING})
add_builtin_pack(digests TYPES filter LIBRARIES direct_digests ${CMAKE_DL_LIBS})
add_builtin_pack(random TYPES filter lookup LIBRARIES direct_digests)
# What guards secrets is linked dynamically, so that it gets the system's security updates.
add_builtin_pack(secrets TYPES filter test LIBRARIES OpenSSL::Crypto crypt)

add_builtin_pack(time TYPES filter)
add_builtin_pack(text TYPES filter test LIBRARIES ${UNISTRING})
# striptags knows the character references of HTML5 from the table in Python's standard library.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_custom_command(OUTPUT html_entities.inc DEPENDS text/html_entities.py VERBATIM
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/text/html_entities.py html_entities.inc)
target_sources(builtin_text PRIVATE html_entities.inc)
target_include_directories(builtin_text PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
