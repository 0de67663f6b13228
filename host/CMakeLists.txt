# Each folder is a library that uses only those before it.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(host_${name} STATIC ${sources})
  target_link_libraries(host_${name} PUBLIC ${ARGN})
endfunction()

find_static_library(UNISTRING unistring)
find_static_library(LIBYAML yaml)

add_layer(support PluginHost::sdk Boost::filesystem)
target_include_directories(host_support PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)

add_layer(value host_support ${UNISTRING} ${LIBYAML})
