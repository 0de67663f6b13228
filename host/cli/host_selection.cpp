#include "host/cli/host_selection.hpp"

#include "host/discovery/words.hpp"
#include "host/support/files.hpp"
#include "host/support/source.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host::cli {
namespace {

/// Each @FILE among the patterns gives way to the file's lines.
std::vector<Value> patterns_in(std::string limit) {
    const char separator = limit.find(',') != limit.npos ? ',' : ':';
    std::vector<Value> patterns;
    for (size_t at = 0; (at = limit.find('@', at)) != limit.npos; ++at) {
        if (at > 0 && limit[at - 1] != separator && limit[at - 1] != ' ') continue;
        const size_t size = limit.find(separator, at) - at;
        const std::string file(strip_blanks(std::string_view(limit).substr(at, size).substr(1)));
        limit.erase(at, size);
        const std::string text = with_line_feeds(read_file(file));
        for (const std::string_view line : split_on(without_byte_order_mark(text), '\n')) {
            // The comma keeps the line one pattern, whatever colons and blanks it has.
            patterns.push_back(Value::of_text(fmt::format("{},", line)));
        }
    }
    patterns.push_back(Value::of_text(limit));
    return patterns;
}

}  // namespace

// The `inventory_hostnames` lookup knows Ansible's host patterns.
std::vector<size_t> select_hosts(const Inventory& inventory, const Invocation& given,
                                 Workspace& workspace) {
    const bool is_limited = given.has("--limit");
    Dict matching(0);
    if (is_limited) {
        Variables variables;
        variables.add(make_dict({{"groups", inventory.groups()}}));
        const Value names = workspace.evaluator.call(
            workspace.engine.plugin(PH_LOOKUP, "ansible.builtin.inventory_hostnames"),
            {patterns_in(given.value("--limit")), {}}, variables);
        for (const Value& name : names.list().items()) matching.set(name, {});
    }
    const std::span<const Value> names = inventory.host_names().list().items();
    std::vector<size_t> chosen;
    for (size_t host = 0; host < names.size(); ++host) {
        if (!is_limited || matching.find(names[host]) != nullptr) chosen.push_back(host);
    }
    if (chosen.empty())
        fail("No host of the inventory matches '{}'.", given.value("--limit", "all"));
    return chosen;
}

}  // namespace host::cli
