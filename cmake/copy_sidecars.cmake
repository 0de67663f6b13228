# cmake -DFROM=<folder> -DTO=<plugins folder> -P copy_sidecars.cmake
#
# Makes TO/<type>/ hold the sidecars of FROM/<type>/, and no others. Sidecars are matched by file
# name, so each name in an `aliases: [a, b]` line gets a copy, unless it has a sidecar of its own.
cmake_minimum_required(VERSION 3.25)

file(GLOB sidecars RELATIVE "${FROM}" "${FROM}/*/*.yml" "${FROM}/*/*.yaml")
file(GLOB stale RELATIVE "${TO}" "${TO}/*/*.yml" "${TO}/*/*.yaml")

macro(place name)
  configure_file("${FROM}/${sidecar}" "${TO}/${name}" COPYONLY NO_SOURCE_PERMISSIONS)
  list(REMOVE_ITEM stale "${name}")
endmacro()

foreach(sidecar IN LISTS sidecars)
  place("${sidecar}")
  cmake_path(GET sidecar PARENT_PATH type)
  file(STRINGS "${FROM}/${sidecar}" line LIMIT_COUNT 1 REGEX "^ ? ?aliases: *\\[")
  string(REGEX REPLACE "^[^[]*\\[([^]]*)\\].*" "\\1" line "${line}")
  string(REGEX MATCHALL "[^ ,'\"]+" aliases "${line}")
  foreach(alias IN LISTS aliases)
    if(NOT "${type}/${alias}.yml" IN_LIST sidecars)
      place("${type}/${alias}.yml")
    endif()
  endforeach()
endforeach()

foreach(name IN LISTS stale)
  file(REMOVE "${TO}/${name}")
endforeach()
