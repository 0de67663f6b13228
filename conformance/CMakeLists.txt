# Each folder with *.cpp files is a doctest suite: the target suite_<folder>, the CTest test <folder>.
#   <folder>/packs/*.c, *.cpp   a fixture pack each, which tests find with fixture_pack("<stem>")
#   <folder>/suite.cmake        anything else that the suite needs; ${suite} is its target

find_package(doctest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_subdirectory(benchmarks)
add_subdirectory(fuzz)

# Tests wait on child processes, so optimising them would only slow the build.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(conformance_support STATIC ${support_sources})
target_link_libraries(conformance_support PUBLIC doctest::doctest host_support)
target_compile_definitions(conformance_support
  PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")

# add_fixture_pack(<name> <arguments of plugin_host_add_pack>...) makes the target fixture_<name>.
function(add_fixture_pack name)
  plugin_host_add_pack(fixture_${name} OUTPUT_NAME ${name} ${ARGN})
  set_target_properties(fixture_${name} PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/conformance/packs")
  add_dependencies(${suite} fixture_${name})
endfunction()

function(add_suite area)
  file(GLOB sources CONFIGURE_DEPENDS ${area}/*.cpp)
  if(NOT sources)
    return()
  endif()
  set(suite suite_${area})
  add_executable(${suite} ${sources})
  target_link_libraries(${suite} PRIVATE conformance_support)
  add_test(NAME ${area} COMMAND ${suite})
  set_tests_properties(${area} PROPERTIES TIMEOUT 600)

  file(GLOB packs CONFIGURE_DEPENDS ${area}/packs/*.c ${area}/packs/*.cpp)
  foreach(source IN LISTS packs)
    cmake_path(GET source STEM name)
    add_fixture_pack(${name} ${source})
  endforeach()
  file(GLOB extras CONFIGURE_DEPENDS ${area}/suite.cmake)
  if(extras)
    include(${extras})
  endif()
endfunction()

file(GLOB areas RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *)
list(REMOVE_ITEM areas support fuzz benchmarks)
foreach(area IN LISTS areas)
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${area})
    add_suite(${area})
  endif()
endforeach()

file(GLOB case_files CONFIGURE_DEPENDS cases/*.jsonl)
foreach(case_file IN LISTS case_files)
  cmake_path(GET case_file STEM name)
  add_test(NAME cases.${name}
           COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/cases/run.py
                   ${PROJECT_BINARY_DIR}/bin/plugin-host ${case_file})
  set_tests_properties(cases.${name} PROPERTIES TIMEOUT 300)
endforeach()

if(PLUGIN_HOST_SANITIZE)
  include(Sanitized.cmake)
endif()
