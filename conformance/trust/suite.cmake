add_dependencies(${suite} plugin-host examples starter)
