#include "host/inventory/pattern.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "host/support/log.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host {
namespace {

std::vector<std::string> split(const std::string& pattern, const Inventory& inventory) {
    const auto is_whole = [&](const Host& host) {
        return host.name == pattern;
    };  // such as an IPv6 address
    if (std::any_of(inventory.hosts.begin(), inventory.hosts.end(), is_whole)) return {pattern};
    const char separator = pattern.find(',') != std::string::npos ? ',' : ':';
    std::vector<std::string> terms(1);
    for (const char c : pattern) {
        if (c == separator) terms.emplace_back();
        if (c != separator && c != ' ') terms.back() += c;
    }
    std::erase(terms, "");
    return terms;
}

/// The names of the hosts that match, as a dict's keys.
Value matching(const Inventory& inventory, const std::string& glob) {
    if (glob.starts_with('~') || glob.starts_with('@') || glob.ends_with(']')) {
        fail("--limit takes names and globs, and '{}' is a regular expression, a file or a slice.",
             glob);
    }
    const auto matches = [&](const std::string& name) {
        return fnmatch(glob.c_str(), name.c_str(), 0) == 0;
    };
    Value names = make_dict();
    bool names_a_group = false;
    for (const auto& [group, members] : inventory.groups.dict().pairs()) {
        if (!matches(std::string(group.text()))) continue;
        names_a_group = true;
        for (const Value& name : members.list().items()) names.dict().set(name, {});
    }
    if (names_a_group && glob.find_first_of(".?*[") == std::string::npos) return names;
    for (const Host& host : inventory.hosts) {
        if (matches(host.name)) names.dict().set(host.name, {});
    }
    if (!names_a_group && names.dict().size() == 0)
        log_warning(fmt::format("No host or group matches '{}'.", glob));
    return names;
}

}  // namespace

std::vector<const Host*> select_hosts(const Inventory& inventory, const std::string& pattern) {
    std::vector<Value> any_of;
    std::vector<Value> all_of;
    std::vector<Value> none_of;
    for (const std::string& term : split(pattern, inventory)) {
        auto& sets = term[0] == '&' ? all_of : term[0] == '!' ? none_of : any_of;
        sets.push_back(matching(inventory, &sets == &any_of ? term : term.substr(1)));
    }
    std::vector<const Host*> chosen;
    for (const Host& host : inventory.hosts) {
        const auto has_it = [&](const Value& names) {
            return names.dict().find(host.name) != nullptr;
        };
        if ((any_of.empty() || std::any_of(any_of.begin(), any_of.end(), has_it)) &&
            std::all_of(all_of.begin(), all_of.end(), has_it) &&
            std::none_of(none_of.begin(), none_of.end(), has_it)) {
            chosen.push_back(&host);
        }
    }
    if (chosen.empty()) fail("No host of the inventory matches '{}'.", pattern);
    return chosen;
}

}  // namespace host
