add_dependencies(${suite} examples)
