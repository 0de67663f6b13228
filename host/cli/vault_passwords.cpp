#include "host/cli/vault_passwords.hpp"

#include <sys/stat.h>

#include "host/support/child_process.hpp"
#include "host/support/descriptor.hpp"
#include "host/support/error.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"

namespace host::cli {
namespace {

std::string output_of(const std::string& script) {
    Pipe pipe = make_pipe();
    const pid_t child = spawn({{script}, {{pipe.writing.get(), STDOUT_FILENO}}});
    if (child < 0) fail_with_errno("Cannot run the vault password script", script);
    pipe.writing = Descriptor();
    std::string output = read_all(pipe.reading.get(), script);
    if (wait_for(child) != 0) fail("The vault password script {} failed.", script);
    return output;
}

std::string read_password(const std::string& file) {
    struct stat status {};
    const bool is_script = stat(file.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
                           (status.st_mode & (S_IXUSR | S_IXGRP | S_IXOTH)) != 0;
    std::string password = is_script ? output_of(file) : read_file(file);
    const char* blank = is_script ? "\r\n" : " \t\r\n\v\f";
    password.erase(password.find_last_not_of(blank) + 1);
    password.erase(0, password.find_first_not_of(blank));
    if (password.empty()) fail("The vault password from {} is empty.", file);
    if (password.starts_with("\xef\xbb\xbf") || password.starts_with("\xff\xfe")) {
        log_warning(fmt::format(
            "{} starts with a byte order mark, which is taken as part of the password.", file));
    }
    return password;
}

}  // namespace

std::vector<std::string> read_vault_passwords(std::vector<std::string> files,
                                              const Settings& settings) {
    for (const std::string& identity : settings.list("DEFAULT_VAULT_IDENTITY_LIST")) {
        const std::string file = identity.substr(identity.find('@') + 1);
        if (file != "prompt") files.push_back(file);
    }
    if (std::string file = settings.text("DEFAULT_VAULT_PASSWORD_FILE"); !file.empty()) {
        files.push_back(std::move(file));
    }
    try {
        for (std::string& file : files) file = read_password(file);
    } catch (Error& error) {
        error.quotes_no_value();
        throw;
    }
    return files;
}

}  // namespace host::cli
