# What the tests need of a sanitizer's runtime.

# A pack that crashes on purpose must die of its own signal, as `check` reports which that was.
set(plain_crashes handle_segv=0:handle_sigbus=0:handle_sigfpe=0)

# LeakSanitizer can crash on the thread-local storage of a library that was loaded late.
get_directory_property(tests TESTS)
set_property(TEST ${tests} APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=intercept_tls_get_addr=0)
set_property(TEST authoring APPEND PROPERTY ENVIRONMENT_MODIFICATION
             ASAN_OPTIONS=string_append::${plain_crashes} TSAN_OPTIONS=set:${plain_crashes})

# Python is not sanitized, and leaks, and Ansible forks while it has threads. The runtime has to be
# there before Python loads our extension module, and so do the libraries whose functions it wraps.
if(PLUGIN_HOST_SANITIZE MATCHES "(a)ddress|(t)hread")
  execute_process(OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=lib${CMAKE_MATCH_1}${CMAKE_MATCH_2}san.so)
  set_property(TEST ansible APPEND PROPERTY ENVIRONMENT_MODIFICATION
               LD_PRELOAD=set:${runtime}:libcrypt.so.1:libstdc++.so.6
               ASAN_OPTIONS=string_append::detect_leaks=0 TSAN_OPTIONS=set:die_after_fork=0)
endif()
