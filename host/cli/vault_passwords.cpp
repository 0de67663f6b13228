#include "host/cli/vault_passwords.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "host/support/descriptor.hpp"
#include "host/support/error.hpp"
#include "host/support/files.hpp"

namespace host::cli {
namespace {

std::string output_of(std::string program) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) fail_with_errno("Cannot run", program);
    const Descriptor reading(ends[0]);
    Descriptor writing(ends[1]);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, writing.get(), STDOUT_FILENO);
    char* const arguments[] = {program.data(), nullptr};
    pid_t child = 0;
    const int cause = posix_spawn(&child, program.c_str(), &actions, nullptr, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(writing.release());
    errno = cause;
    if (cause != 0) fail_with_errno("Cannot run the vault password script", program);

    std::string output = read_all(reading.get(), program);
    int status = 0;
    waitpid(child, &status, 0);
    if (status != 0) fail("The vault password script {} failed.", program);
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
