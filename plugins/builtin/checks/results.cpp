#include "plugins/builtin/checks/results.hpp"

#include "plugins/builtin/common/kinds.hpp"

namespace builtin {
namespace {

bool is_set(const Dict& result, std::string_view key) {
    const Value flag = result.find(key);
    return !flag.is_absent() && flag.truth();
}

/// A task that is not asynchronous has both started and finished.
bool has_reached(const Dict& result, std::string_view stage) {
    const Value flag = result.find(stage);
    if (!flag.is_absent()) return flag.truth();
    warn("The '" + std::string(stage) + "' test was given the result of a task that is not async.");
    return true;
}

}  // namespace

bool failed(const Dict& result) { return is_set(result, "failed"); }
bool succeeded(const Dict& result) { return !failed(result); }
bool skipped(const Dict& result) { return is_set(result, "skipped"); }
bool unreachable(const Dict& result) { return is_set(result, "unreachable"); }
bool reachable(const Dict& result) { return !unreachable(result); }
bool started(const Dict& result) { return has_reached(result, "started"); }
bool finished(const Dict& result) { return has_reached(result, "finished"); }

bool changed(const Dict& result) {
    if (const Value flag = result.find("changed"); !flag.is_absent()) return flag.truth();
    const Value loop = result.find("results");
    if (!is_plain_list(loop)) return false;
    const auto turns = loop.items();
    if (turns.empty()) throw Error("the result has no 'changed', and its 'results' is empty");
    return turns.front().is_dict() &&
           std::any_of(turns.begin(), turns.end(), [](const Value& turn) {
               return is_set(as<Dict>(turn, "each item of 'results'"), "changed");
           });
}

bool timed_out(const Dict& result) {
    return is_set(result, "timedout") &&
           is_set(as<Dict>(result.find("timedout"), "'timedout'"), "period");
}

}  // namespace builtin
