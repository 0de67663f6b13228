#include "host/template/run/lookups.hpp"

#include <algorithm>

#include "host/template/run/ownership.hpp"
#include "host/template/run/session.hpp"
#include "host/value/compare.hpp"
#include "host/value/list.hpp"
#include "host/value/parameters.hpp"
#include "host/value/print.hpp"

namespace host {
namespace {

Value unwrapped(const Value& results) {
    if (results.list().size() == 1) return results.list().at(0);
    const std::span<const Value> items = results.list().items();
    const auto is_text = [](const Value& item) { return item.is_text(); };
    if (items.empty() || !std::all_of(items.begin(), items.end(), is_text)) return results;
    std::string joined;
    for (const Value& item : items) joined.append(item.text()) += ',';
    joined.pop_back();
    return Value::of_text(joined);
}

Value look_up(Session& session, const Arguments& arguments, bool wants_list) {
    if (arguments.positional.empty()) fail("a lookup needs the name of a plugin");
    const Plugin& plugin =
        session.plugin(PH_LOOKUP, text_argument(arguments.positional[0], "a lookup's name"));
    std::string on_error;
    std::vector<Pair> options;
    for (const Pair& keyword : arguments.keywords) {
        if (keyword.key.text() == "wantlist") {
            wants_list = wants_list || truth(keyword.value);
        } else if (keyword.key.text() == "errors") {
            on_error = str(keyword.value);
        } else {
            options.push_back(keyword);
        }
    }

    try {
        Value results = session.caller.call(plugin, {arguments.positional.subspan(1), options});
        if (results.is_undefined()) return results;
        // The plugin may hand back a variable's value, which no template may change.
        return owned_variable(wants_list ? results : unwrapped(results));
    } catch (const FatalError&) {
        throw;
    } catch (const Error& error) {
        if (on_error != "warn" && on_error != "ignore") throw;
        if (on_error == "warn") session.caller.surroundings->warn(error.what());
        return wants_list ? make_list() : Value();
    }
}

}  // namespace

Value query(Session& session, const Arguments& arguments) {
    return look_up(session, arguments, true);
}

Value lookup(Session& session, const Arguments& arguments) {
    return look_up(session, arguments, false);
}

}  // namespace host
