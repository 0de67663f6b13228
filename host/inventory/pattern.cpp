#include "host/inventory/pattern.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <charconv>
#include <optional>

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
        const bool in_brackets = terms.back().find('[') != std::string::npos &&
                                 terms.back().find(']') == std::string::npos;
        if (c == separator && !in_brackets) {
            terms.emplace_back();
        } else if (c != ' ') {
            terms.back() += c;
        }
    }
    std::erase(terms, "");
    return terms;
}

/// The names of the hosts that match, as a dict's keys.
Value matching(const Inventory& inventory, const std::string& glob) {
    if (glob.starts_with('~') || glob.starts_with('@')) {
        fail("--limit takes names and globs, and '{}' is a regular expression or a file.", glob);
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

std::optional<int64_t> number_in(std::string_view text) {
    int64_t number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (fault != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

/// A glob may end in [N], [FIRST:LAST] or [FIRST:]. Other brackets are the glob's own.
Value matching_slice(const Inventory& inventory, const std::string& term) {
    const size_t open = term.rfind('[');
    if (open == std::string::npos || !term.ends_with(']')) return matching(inventory, term);
    const std::string slice = term.substr(open + 1, term.size() - open - 2);
    const size_t colon = slice.find(':');
    const auto first = number_in(slice.substr(0, colon));
    const auto last = slice.ends_with(':') ? INT64_MAX : number_in(slice.substr(colon + 1));
    if (!first || !last) return matching(inventory, term);

    const Value all = matching(inventory, term.substr(0, open));
    const auto size = static_cast<int64_t>(all.dict().size());
    const int64_t shift = *first < 0 && colon == std::string::npos ? size : 0;
    Value names = make_dict();
    int64_t at = -shift;
    for (const Pair& pair : all.dict().pairs()) {
        if (at >= *first && at <= *last) names.dict().set(pair.key, {});
        ++at;
    }
    return names;
}

}  // namespace

std::vector<const Host*> select_hosts(const Inventory& inventory, const std::string& pattern) {
    std::vector<Value> any_of;
    std::vector<Value> all_of;
    std::vector<Value> none_of;
    for (const std::string& term : split(pattern, inventory)) {
        auto& sets = term[0] == '&' ? all_of : term[0] == '!' ? none_of : any_of;
        sets.push_back(matching_slice(inventory, &sets == &any_of ? term : term.substr(1)));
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
