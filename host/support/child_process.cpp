#include "host/support/child_process.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>

namespace host {

pid_t spawn(Launch launch) {
    std::vector<char*> arguments;
    arguments.reserve(launch.command.size() + 1);
    for (std::string& word : launch.command) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const auto& [ours, its] : launch.redirections) {
        posix_spawn_file_actions_adddup2(&actions, ours, its);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    if (launch.leads_own_group) posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    pid_t child = 0;
    const int cause =
        posix_spawn(&child, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    errno = cause;
    return cause == 0 ? child : -1;
}

int wait_for(pid_t child) {
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    return status;
}

}  // namespace host
