#include "host/value/parameters.hpp"

#include <algorithm>

#include "host/value/print.hpp"

namespace host {

void bind_by_name(std::string_view function, const Arguments& arguments,
                  std::span<const std::string_view> names, size_t required, Value* bound) {
    if (arguments.positional.size() > names.size()) {
        fail("{}() takes at most {} argument(s), but got {}", function, names.size(),
             arguments.positional.size());
    }
    for (const auto& [key, value] : arguments.keywords) {
        const auto name = std::find(names.begin(), names.end(), key.text());
        if (name == names.end() || name->starts_with('_')) {
            fail("{}() got an unexpected keyword argument {}", function, repr(key));
        }
        Value& slot = bound[name - names.begin()];
        if (!slot.is_absent()) fail("{}() got multiple values for '{}'", function, *name);
        slot = require_defined(value);
    }
    for (size_t i = 0; i < required; ++i) {
        if (!bound[i].is_absent()) continue;
        fail("{}() is missing its argument '{}'", function,
             names[i].substr(names[i].find_first_not_of('_')));
    }
}

void reject_argument(const Value& argument, std::string_view what, std::string_view expected) {
    fail("{} must be {}, not {}", what, expected, type_name(require_defined(argument)));
}

}  // namespace host
