# How this project's own code is compiled.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Value and ph_value are the same bytes under two names, and each side reads the other's.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-strict-aliasing
                    -ffunction-sections -fdata-sections)

# Keeps a value's two words from being merged into one vector move: see host/value/value.hpp.
add_compile_options(-fno-tree-slp-vectorize)

# The allocator reuses a block only when it is told the size, which clang does not do by default.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fsized-deallocation>)

set(PLUGIN_HOST_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")
if(PLUGIN_HOST_SANITIZE)
  set(PLUGIN_HOST_STATIC_RUNTIME OFF)
  # The vptr check opens a pipe, for which `check` would blame the plugin.
  add_compile_options(-fsanitize=${PLUGIN_HOST_SANITIZE} -fno-sanitize=vptr
                      -fno-sanitize-recover=all -O1 -g1)
  add_compile_definitions(PLUGIN_HOST_SANITIZED)
  add_link_options(-fsanitize=${PLUGIN_HOST_SANITIZE})
endif()

option(PLUGIN_HOST_FUZZ "Build the libFuzzer targets; needs clang and PLUGIN_HOST_SANITIZE" OFF)
if(PLUGIN_HOST_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# The build folder has the layout of an installed tree, so the program finds its packs in either.
set(PLUGIN_HOST_LIBRARY_DIR lib/plugin-host)
set(PLUGIN_HOST_COLLECTIONS_DIR "${PROJECT_BINARY_DIR}/${PLUGIN_HOST_LIBRARY_DIR}/collections")

# Each shared library would add to every command's start-up.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 REQUIRED COMPONENTS filesystem)
find_package(fmt REQUIRED)

function(find_static_library variable name)
  find_library(${variable} lib${name}.a REQUIRED)
endfunction()
