// For the few builtins that write files.
#pragma once

#include <cstdio>

#include "plugins/builtin/common/lookup_files.hpp"

namespace builtin {

/// With any parents that are missing. `folder` is absolute.
inline void make_folders(const std::string& folder, mode_t mode) {
    std::string made = "/";
    for (const std::string_view part : path::components(folder)) {
        path::append(made, part);
        if (!path::status(made) && mkdir(made.c_str(), mode) != 0 && errno != EEXIST) {
            fail_on_path("cannot create the folder", made);
        }
    }
}

/// A reader sees the old content or the new, and never a part. `mode` is less the umask.
inline void replace_file(const std::string& name, std::string_view content, mode_t mode) {
    const std::string draft = name + "." + std::to_string(gettid()) + ".tmp";
    const OpenFile file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!file) fail_on_path("cannot create", draft);
    ssize_t written = 0;
    while (!content.empty() && (written = write(file.get(), content.data(), content.size())) > 0) {
        content.remove_prefix(written);
    }
    if (content.empty() && fsync(file.get()) == 0 && rename(draft.c_str(), name.c_str()) == 0)
        return;
    const int reason = errno;
    unlink(draft.c_str());
    errno = reason;
    fail_on_path("cannot write", name);
}

}  // namespace builtin
