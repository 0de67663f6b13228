#include "plugins/builtin/variables/host_patterns.hpp"

#include <arpa/inet.h>

#include <unordered_set>

#include "plugins/builtin/common/wildcard.hpp"

namespace builtin {
namespace {

/// They lie in the terms or in `groups`, and so last as long as the call.
using Names = std::vector<std::string_view>;

/// In first-seen order, each once.
struct Hosts {
    Names names;
    std::unordered_set<std::string_view> seen;

    void add(std::string_view name) {
        if (seen.insert(name).second) names.push_back(name);
    }
    void add(const Names& more) {
        for (const std::string_view name : more) add(name);
    }
};

bool is_ipv6_address(std::string_view text) {
    in6_addr address{};
    return inet_pton(AF_INET6, std::string(text).c_str(), &address) == 1;
}

/// Commas separate patterns. Where there are none, so do colons and blanks outside brackets.
void split_patterns(std::string_view text, Names& out) {
    const auto add = [&out](std::string_view piece) {
        if (!trimmed(piece).empty()) out.emplace_back(trimmed(piece));
    };
    if (text.find(',') != text.npos || is_ipv6_address(text)) {
        for (const std::string_view piece : split_at(text, ",")) add(piece);
        return;
    }
    size_t start = 0;
    bool bracketed = false;
    for (size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '[' || text[i] == ']') bracketed = text[i] == '[';
        if (bracketed || (text[i] != ':' && blanks.find(text[i]) == blanks.npos)) continue;
        add(text.substr(start, i - start));
        start = i + 1;
    }
    add(text.substr(start));
}

/// Both ends count. A negative one counts from the end.
struct Subscript {
    int64_t first = 0;
    int64_t last = -1;
};

/// Removes a final [N], [N:M] or [N:] from the pattern.
Subscript take_subscript(std::string_view& pattern) {
    const size_t open = pattern.rfind('[');
    if (pattern.starts_with('~') || !pattern.ends_with(']') || open == pattern.npos || open == 0) {
        return {};
    }
    const std::string_view inside = pattern.substr(open + 1, pattern.size() - open - 2);
    const size_t sign = inside.find_first_of(":-", 1);
    const auto first = parse_number<int64_t>(inside.substr(0, sign));
    const std::string_view end = sign == inside.npos ? inside : inside.substr(sign + 1);
    const auto last = end.empty() ? -1 : parse_number<int64_t>(end);
    if (!first || !last) return {};
    pattern = pattern.substr(0, open);
    return {*first, *last};
}

/// Reads only the groups that a pattern needs, since a template may ask once for each host.
class Inventory {
public:
    explicit Inventory(Dict groups) : groups_(groups) {}

    Names select(std::string_view pattern) const {
        auto [first, last] = take_subscript(pattern);
        const Names names = matching(pattern);
        const auto size = static_cast<int64_t>(names.size());
        if (first < 0) first += size;
        last = last < 0 ? last + size : std::min(last, size - 1);
        if (first < 0 || first > last) return {};
        return {names.begin() + first, names.begin() + last + 1};
    }

private:
    bool fits(std::string_view name, std::string_view pattern) const {
        if (!pattern.starts_with('~')) return matches_wildcard(name, pattern);
        if (!matches_) matches_.emplace(PH_TEST, "ansible.builtin.match");
        return (*matches_)({name, pattern.substr(1)}).truth();
    }

    static Names members_of(const Value& group) { return as<Names>(group, "each group"); }

    Names everyone() const {
        Hosts all;
        for (const plugin_host::Pair& group : groups_.pairs()) all.add(members_of(group.value));
        return std::move(all.names);
    }

    Names matching(std::string_view pattern) const {
        if (pattern == "all") return everyone();
        Hosts found;
        const bool is_plain = pattern.find_first_of("~.?*[") == pattern.npos;
        if (const Value group = groups_.find(pattern); is_plain && !group.is_absent()) {
            found.add(members_of(group));
            return std::move(found.names);
        }
        bool names_group = false;
        for (const auto& [name, members] : groups_.pairs()) {
            if (!fits(name.to_string(), pattern)) continue;
            names_group = true;
            found.add(members_of(members));
        }
        for (const std::string_view name : everyone()) {
            if (fits(name, pattern)) found.add(name);
        }
        if (names_group || !found.names.empty()) return std::move(found.names);
        if (pattern == "localhost" || pattern == "127.0.0.1" || pattern == "::1") return {pattern};
        plugin_host::warn("no host or group matches " + Value(pattern).repr());
        return {};
    }

    Dict groups_;
    mutable std::optional<plugin_host::Plugin> matches_;  ///< its pack loads only if it is needed
};

bool narrows(std::string_view pattern) { return pattern[0] == '&' || pattern[0] == '!'; }

}  // namespace

Names inventory_hostnames(Rest terms) {
    const Value groups = plugin_host::variable("groups");
    if (groups.is_absent()) throw Error("it needs the variable 'groups'");
    if (terms.empty()) return {};
    const Inventory inventory(as<Dict>(groups, "the variable 'groups'"));
    Names patterns;
    for (const Value& term : terms) split_patterns(term_text(term), patterns);
    if (std::all_of(patterns.begin(), patterns.end(), narrows)) patterns.emplace_back("all");

    Hosts chosen;
    for (const std::string_view pattern : patterns) {
        if (!narrows(pattern)) chosen.add(inventory.select(pattern));
    }
    for (const std::string_view pattern : patterns) {
        if (!narrows(pattern)) continue;
        Hosts named;
        named.add(inventory.select(pattern.substr(1)));
        std::erase_if(chosen.names, [&](std::string_view name) {
            return named.seen.contains(name) == (pattern[0] == '!');
        });
    }
    return chosen.names;
}

}  // namespace builtin
