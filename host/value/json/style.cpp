#include "host/value/arithmetic.hpp"
#include "host/value/compare.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/list.hpp"
#include "host/value/parameters.hpp"
#include "host/value/print.hpp"

namespace host {
namespace {

std::string indent_from(const Value& option) {
    if (option.is_text()) return std::string(option.text());
    const Value width = Value::of_integer(integer_argument(option, "indent"));
    return str(calculate(PH_MULTIPLY, Value::of_text(" "), width));
}

/// Python's json module takes these, and in Ansible they change nothing.
bool has_no_effect(std::string_view name, const Value& option) {
    return name == "skipkeys" || name == "check_circular" ||
           (name == "default" && option.is_none());
}

void set_separators(JsonStyle& style, const Value& separators) {
    if (separators.is_text() && separators.text().size() == 2) {
        style.item_separator = separators.text()[0];
        style.key_separator = separators.text()[1];
    } else if (separators.is_list() && separators.list().size() == 2) {
        style.item_separator = text_argument(separators.list().items()[0], "a separator");
        style.key_separator = text_argument(separators.list().items()[1], "a separator");
    } else {
        fail("separators must be two texts");
    }
}

}  // namespace

JsonStyle JsonStyle::pretty() {
    return {.indent = "    ", .item_separator = ",", .ensure_ascii = false};
}

JsonStyle JsonStyle::from_options(const Value& options) {
    JsonStyle style;
    if (options.is_none()) return style;
    if (!options.is_dict()) reject_argument(options, "the options", "a dict");
    Value separators;
    for (const auto& [key, option] : options.dict().pairs()) {
        const std::string_view name = text_argument(key, "an option's name");
        if (name == "indent") {
            if (!option.is_none()) style.indent = indent_from(option);
        } else if (name == "separators") {
            separators = option;
        } else if (name == "sort_keys") {
            style.sort_keys = truth(option);
        } else if (name == "ensure_ascii") {
            style.ensure_ascii = truth(option);
        } else if (name == "allow_nan") {
            style.allow_nan = truth(option);
        } else if (name == "bare") {
            style.bare = truth(option);
        } else if (!has_no_effect(name, option)) {
            fail("there is no option '{}'", name);
        }
    }
    if (style.indent) style.item_separator = ",";
    if (!separators.is_none()) set_separators(style, separators);
    return style;
}

}  // namespace host
