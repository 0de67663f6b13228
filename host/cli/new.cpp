#include <unistd.h>

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include "host/cli/common.hpp"
#include "host/discovery/collections.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"
#include "host/support/signals.hpp"

namespace host::cli {
namespace {

namespace fs = boost::filesystem;

/// Galaxy's rule for each half of a collection's name.
bool is_galaxy_word(std::string_view word) {
    return word.find_first_of("abcdefghijklmnopqrstuvwxyz") == 0 &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == word.npos;
}

void replace_all(std::string& text, std::string_view mark, std::string_view with) {
    for (size_t at = text.find(mark); at != text.npos; at = text.find(mark, at + with.size())) {
        text.replace(at, mark.size(), with);
    }
}

struct CollectionName {
    explicit CollectionName(const std::string& whole) : space(whole.substr(0, whole.find('.'))) {
        if (space != whole) name = whole.substr(space.size() + 1);
        if (!is_galaxy_word(space) || !is_galaxy_word(name)) {
            throw UsageError(fmt::format(
                "'{}' is no collection's name. That is two words with a dot between them, each of "
                "lower-case letters, digits and underscores, and starting with a letter.",
                whole));
        }
        if (whole == builtin_collection || whole == legacy_collection) {
            throw UsageError(fmt::format("The name '{}' is reserved.", whole));
        }
    }

    std::string space;
    std::string name;
};

using Files = std::map<fs::path, std::string>;

Files starter_files(const CollectionName& collection, const fs::path& target) {
    const fs::path starter = fs::path(own_library_folder()) / "starter";
    if (!is_directory(starter))
        fail("The starter is not installed: {} is missing.", starter.string());
    Files files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(starter)) {
        if (!is_regular_file(entry.status())) continue;
        std::string text = read_file(entry.path().string());
        replace_all(text, "@NAMESPACE@", collection.space);
        replace_all(text, "@NAME@", collection.name);
        files[target / entry.path().lexically_relative(starter)] = std::move(text);
    }
    return files;
}

/// Some files alone would be of no use, and would stand in the way of the next try.
void write_all_or_none(const Files& files) {
    for (const auto& [path, text] : files) {
        if (exists(symlink_status(path)))
            fail("{} exists already; nothing was written.", path.string());
    }
    const Uninterrupted uninterrupted;
    try {
        for (const auto& [path, text] : files) {
            create_directories(path.parent_path());
            replace_file(path.string(), text);
        }
    } catch (const std::exception&) {
        for (const auto& [path, text] : files) unlink(path.c_str());
        throw;
    }
}

int run(const Invocation& given) {
    const CollectionName collection(given.value("NAMESPACE.NAME"));
    const fs::path target = given.value("DIR");
    if (target.empty()) throw UsageError("DIR is empty.");
    write_all_or_none(starter_files(collection, target));

    const fs::path prefix =
        fs::path(own_library_folder()).lexically_normal().parent_path().parent_path();
    write_stdout(printable(
        fmt::format("Wrote {0}.{1}. Next, in {2}:\n\n"
                    "  cmake -S . -B build -DCMAKE_PREFIX_PATH={3}\n"
                    "  cmake --build build\n"
                    "  plugin-host check build/collections/ansible_collections/{0}/{1}\n"
                    "  plugin-host test --playbook-dir build tests/checks.yml\n",
                    collection.space, collection.name, target.string(), prefix.string())));
    return exit_done;
}

}  // namespace

Command new_command() {
    return {
        {{.names = "NAMESPACE.NAME", .help = "The collection's name", .required = true},
         {.names = "DIR", .help = "Where to write it; no file is overwritten", .required = true}},
        "The starter has a filter, a test, their sidecars and a playbook of assertions.\n\n"
        "Example:\n"
        "  plugin-host new acme.net acme-net",
        run};
}

}  // namespace host::cli
