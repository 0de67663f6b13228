add_subdirectory(builtin)
add_subdirectory(net)
add_subdirectory(examples)
