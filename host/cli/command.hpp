// What a command is made of. It is plain data, so that the parser, --help, shell completion and
// the manual all come from one description.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "host/support/error.hpp"

namespace host::cli {

inline constexpr int exit_done = 0;
inline constexpr int exit_failed = 1;
inline constexpr int exit_bad_usage = 2;

struct Option {
    /// "-t,--type" for an option, "NAME" for a positional argument.
    std::string_view names;
    std::string_view help;
    /// "TYPE", as --help shows it. An option without one is a flag.
    std::string_view value_name;
    bool required = false;
    bool repeats = false;
    std::vector<std::string> choices;

    bool is_positional() const { return !names.starts_with('-'); }
    bool is_flag() const { return !is_positional() && value_name.empty(); }
    /// The last of `names`, by which an Invocation knows the option.
    std::string_view key() const { return names.substr(names.rfind(',') + 1); }
};

/// What the user gave, by Option::key: has("--all"), value("NAME").
class Invocation {
public:
    void add(std::string_view key, std::vector<std::string> values);

    bool has(std::string_view key) const { return given_.contains(key); }
    /// The last value given.
    std::string value(std::string_view key, std::string_view otherwise = {}) const;
    /// In the order given. A flag has one for each time it was given.
    std::vector<std::string> values(std::string_view key) const;

private:
    std::map<std::string_view, std::vector<std::string>> given_;
};

/// Ends the program with exit_bad_usage. Any other Error ends it with exit_failed.
class UsageError : public Error {
public:
    using Error::Error;
};

struct Command {
    std::vector<Option> options;
    /// Follows the options in --help: examples, and what the summary leaves out.
    std::string_view details;
    /// Gives the exit status.
    int (*run)(const Invocation&);
};

struct CommandRow {
    std::string_view name;
    std::string_view summary;
    Command (*describe)();
};

/// Every command, in the order that --help lists them.
std::span<const CommandRow> command_table();

}  // namespace host::cli
