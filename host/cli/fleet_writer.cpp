#include "host/cli/fleet_writer.hpp"

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <mutex>

#include "host/support/files.hpp"

namespace host::cli {

// Each file that waits holds a descriptor, and most of those are left to the plugins.
FleetWriter::FleetWriter(size_t thread_count, Report report)
    : most_waiting_(std::min<size_t>(sysconf(_SC_OPEN_MAX) / (4 * thread_count), 48)),
      report_(std::move(report)) {}

void FleetWriter::write(size_t host, const std::string& path, std::string_view content,
                        mode_t mode) {
    make_folder_for(path);
    if (expects_new_) {
        if (NamelessFile file(path, content, mode); file) {
            waiting_.push_back({host, std::move(file), mode});
            if (3 * waiting_.size() >= most_waiting_)
                name_waiting(waiting_.size() >= most_waiting_);
            return;
        }
    }
    expects_new_ = replace_file(path, content, mode);
}

void FleetWriter::make_folder_for(std::string_view path) {
    const std::string_view folder = path.substr(0, path.rfind('/') + 1);
    if (folder.empty() || folder == made_folder_) return;
    boost::system::error_code cause;
    boost::filesystem::create_directories(std::string(folder), cause);
    if (cause) fail("Cannot make the folder {}: {}", folder, cause.message());
    made_folder_ = folder;
}

void FleetWriter::name_waiting(bool insists) {
    static std::mutex turns;
    std::unique_lock turn(turns, std::try_to_lock);
    if (!turn && !insists) return;
    if (!turn) turn.lock();
    std::vector<const Waiting*> refused;
    for (const Waiting& each : waiting_) {
        if (!each.file.take_name()) refused.push_back(&each);
    }
    turn.unlock();
    for (const Waiting* each : refused) {
        expects_new_ = false;
        try {
            replace_file(each->file.path(), each->file.content(), each->mode);
        } catch (const std::exception& error) {
            report_(each->host, Error(error.what()));
        }
    }
    waiting_.clear();
}

}  // namespace host::cli
