#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include "host/cli/common.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"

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

int run(const Invocation& given) {
    const std::string collection = given.value("NAMESPACE.NAME");
    const size_t dot = collection.find('.');
    const std::string space = collection.substr(0, dot);
    const std::string name = dot == collection.npos ? "" : collection.substr(dot + 1);
    if (!is_galaxy_word(space) || !is_galaxy_word(name)) {
        throw UsageError(fmt::format(
            "'{}' is no collection's name. That is two words with a dot between them, each of "
            "lower-case letters, digits and underscores, and starting with a letter.",
            collection));
    }
    if (collection == "ansible.builtin" || collection == "ansible.legacy") {
        throw UsageError(fmt::format("The name '{}' is reserved.", collection));
    }
    const fs::path target = given.value("DIR");
    if (target.empty()) throw UsageError("DIR is empty.");

    const fs::path starter = fs::path(own_library_folder()) / "starter";
    if (!is_directory(starter))
        fail("The starter is not installed: {} is missing.", starter.string());
    std::map<fs::path, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(starter)) {
        if (!is_regular_file(entry.status())) continue;
        const fs::path path = target / entry.path().lexically_relative(starter);
        if (exists(symlink_status(path)))
            fail("{} exists already; nothing was written.", path.string());
        std::string& text = files[path] = read_file(entry.path().string());
        replace_all(text, "@NAMESPACE@", space);
        replace_all(text, "@NAME@", name);
    }
    for (const auto& [path, text] : files) {
        boost::system::error_code error;
        create_directories(path.parent_path(), error);
        if (error) fail("Cannot make {}: {}", path.parent_path().string(), error.message());
        replace_file(path.string(), text);
    }

    const fs::path prefix =
        fs::path(own_library_folder()).lexically_normal().parent_path().parent_path();
    write_stdout(
        printable(fmt::format("Wrote {0}. Next, in {1}:\n\n"
                              "  cmake -S . -B build -DCMAKE_PREFIX_PATH={2}\n"
                              "  cmake --build build\n"
                              "  plugin-host check build/collections/ansible_collections/{3}/{4}\n"
                              "  plugin-host test --playbook-dir build tests/checks.yml\n",
                              collection, target.string(), prefix.string(), space, name)));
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
