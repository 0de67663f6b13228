#include "host/template/file_variables.hpp"

#include <pwd.h>
#include <sys/stat.h>
#include <sys/utsname.h>

#include <boost/filesystem/operations.hpp>

#include "host/template/run/session.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/time/time.hpp"

namespace host {
namespace {

// Few templates use these, and the user database is slow to open, so each waits to be asked for.

struct stat template_status(Scope& scope) {
    const std::string path = str(scope.find(Value::of_text("template_fullpath")));
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) fail_with_errno("Cannot read", path);
    return status;
}

Value modification_time(Scope& scope) {
    const timespec modified = template_status(scope).st_mtim;
    const int64_t utc = modified.tv_sec * microseconds::second + (modified.tv_nsec + 500) / 1000;
    return make_moment(Kind::datetime, utc + local_zone(utc) * microseconds::second);
}

Value owner(Scope& scope) {
    const uid_t id = template_status(scope).st_uid;
    passwd entry{};
    passwd* found = nullptr;
    char storage[4096];
    getpwuid_r(id, &entry, storage, sizeof storage, &found);
    return found != nullptr ? Value::of_text(found->pw_name) : Value::of_integer(id);
}

Value host_name(Scope& /*scope*/) {
    utsname system{};
    uname(&system);
    return Value::of_text(system.nodename);
}

Value managed_text(Scope& scope) {
    std::string text = scope.session.engine.finder().settings().text("DEFAULT_MANAGED_STR");
    for (const auto& [field, name] :
         {std::pair<std::string_view, std::string_view>{"{host}", "template_host"},
          {"{uid}", "template_uid"},
          {"{file}", "template_path"}}) {
        for (size_t at = text.find(field); at != std::string::npos; at = text.find(field, at)) {
            std::string value;
            for (const char c : str(scope.find(Value::of_text(name))))
                value.append(c == '%' ? 2 : 1, c);
            text.replace(at, field.size(), value);
            at += value.size();
        }
    }
    if (text.find('%') == std::string::npos) return Value::of_text(text);
    return Value::of_text(format_time(modification_time(scope), text));
}

}  // namespace

Value file_variables(const std::string& path, const Value& destination) {
    const std::string absolute = boost::filesystem::absolute(path).lexically_normal().string();
    return make_dict({
        {"template_path", Value::of_text(path)},
        {"template_fullpath", Value::of_text(absolute)},
        {"template_destpath", destination},
        {"template_mtime", make_computed(modification_time)},
        {"template_uid", make_computed(owner)},
        {"template_host", make_computed(host_name)},
        {"template_run_date", make_computed([](Scope&) { return current_datetime(false); })},
    });
}

Value make_managed_text() { return make_computed(managed_text); }

std::vector<std::string> default_search_path(Scope& scope) {
    std::vector<std::string> folders;
    const auto add = [&](const std::string& folder) {
        folders.push_back(folder + "/templates");
        folders.push_back(folder);
    };
    if (const Value listed = scope.find(Value::of_text("ansible_search_path")); listed.is_list()) {
        for (const Value& folder : listed.list().items()) add(str(folder));
    }
    const Value playbook = scope.find(Value::of_text("playbook_dir"));
    add(playbook.is_text() ? str(playbook) : boost::filesystem::current_path().string());
    if (const Value file = scope.find(Value::of_text("template_fullpath")); file.is_text()) {
        folders.push_back(boost::filesystem::path(str(file)).parent_path().string());
    }
    return folders;
}

}  // namespace host
