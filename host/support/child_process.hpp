// Starting another program.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace host {

struct Launch {
    struct Redirection {
        int ours;
        int its;
    };

    std::vector<std::string> command;       ///< starts with the program's path
    std::vector<Redirection> redirections;  ///< carried out in order, as a shell's are
    bool leads_own_group = false;
};

/// Gives the child's id, or -1 with the cause in errno.
pid_t spawn(Launch launch);

/// Gives the status as waitpid() does.
int wait_for(pid_t child);

}  // namespace host
