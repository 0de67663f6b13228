// How one of a fleet's threads writes its files.
//
// Threads that fill one folder wait on little but the folder's lock. So after one new file the next
// is taken to be new too, which saves a look, and several are then named in one turn.
#pragma once

#include <functional>
#include <vector>

#include "host/support/error.hpp"
#include "host/support/nameless_file.hpp"

namespace host::cli {

class FleetWriter {
public:
    /// Takes a failure that shows only after `write` has returned.
    using Report = std::function<void(size_t host, const Error&)>;

    FleetWriter(size_t thread_count, Report report);

    /// As replace_file, and it makes the folder. The file may not appear until `finish`.
    void write(size_t host, const std::string& path, std::string_view content, mode_t mode);
    void finish() { name_waiting(true); }

private:
    struct Waiting {
        size_t host;
        NamelessFile file;
        mode_t mode;
    };

    void make_folder_for(std::string_view path);
    /// Unless it `insists`, it does nothing while another thread has its turn.
    void name_waiting(bool insists);

    size_t most_waiting_;
    Report report_;
    std::vector<Waiting> waiting_;
    std::string made_folder_;
    bool expects_new_ = false;
};

}  // namespace host::cli
