#include "host/value/yaml/style.hpp"

#include <climits>

#include "host/value/compare.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/numbers.hpp"
#include "host/value/parameters.hpp"

namespace host {
namespace {

int small_integer(const Value& option, std::string_view name) {
    if (option.is_none()) return 0;
    if (!option.is_number()) reject_argument(option, name, "a number");
    const double number = to_real(option);
    if (!(number >= INT_MIN && number <= INT_MAX)) fail("{} is out of range", name);
    return static_cast<int>(number);
}

bool spells(const Value& option, std::string_view text) {
    return option.is_text() && option.text() == text;
}

yaml_scalar_style_t scalar_style_of(const Value& option) {
    if (spells(option, "'")) return YAML_SINGLE_QUOTED_SCALAR_STYLE;
    if (spells(option, "\"")) return YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    if (spells(option, "|")) return YAML_LITERAL_SCALAR_STYLE;
    return spells(option, ">") ? YAML_FOLDED_SCALAR_STYLE : YAML_PLAIN_SCALAR_STYLE;
}

yaml_break_t line_break_of(const Value& option) {
    if (spells(option, "\r\n")) return YAML_CRLN_BREAK;
    return spells(option, "\r") ? YAML_CR_BREAK : YAML_LN_BREAK;
}

yaml_version_directive_t version_of(const Value& option) {
    if (!option.is_list() || option.list().size() < 2) {
        reject_argument(option, "version", "a list of two numbers");
    }
    return {small_integer(option.list().at(0), "version"),
            small_integer(option.list().at(1), "version")};
}

std::vector<std::pair<std::string, std::string>> tags_of(const Value& option) {
    if (!option.is_dict()) reject_argument(option, "tags", "a dict");
    std::vector<std::pair<std::string, std::string>> tags;
    for (const auto& [handle, prefix] : option.dict().pairs()) {
        tags.emplace_back(text_argument(handle, "a tag's handle"),
                          text_argument(prefix, "a tag's prefix"));
    }
    return tags;
}

}  // namespace

YamlStyle::YamlStyle(const Value& options) {
    if (options.is_none()) return;
    if (!options.is_dict()) reject_argument(options, "the options", "a dict");
    for (const auto& [key, option] : options.dict().pairs()) {
        const std::string_view name = text_argument(key, "an option's name");
        if (name == "indent") {
            indent = small_integer(option, name);
        } else if (name == "width") {
            width = small_integer(option, name);
        } else if (name == "default_flow_style") {
            if (!option.is_none()) flow = truth(option);
        } else if (name == "default_style") {
            has_scalar_style = truth(option);
            scalar_style = scalar_style_of(option);
        } else if (name == "line_break") {
            line_break = line_break_of(option);
        } else if (name == "sort_keys") {
            sort_keys = truth(option);
        } else if (name == "canonical") {
            canonical = truth(option);
        } else if (name == "explicit_start") {
            explicit_start = truth(option);
        } else if (name == "explicit_end") {
            explicit_end = truth(option);
        } else if (name == "version") {
            if (truth(option)) version = version_of(option);
        } else if (name == "tags") {
            if (truth(option)) tags = tags_of(option);
        } else if (name != "stream" || !option.is_none()) {
            fail("there is no option '{}'", name);
        }
    }
    // libyaml's own bounds, applied here so that both emitters have them.
    if (indent < 2 || indent > 9) indent = 2;
    if (width <= 2 * indent) width = width < 0 ? INT_MAX : 80;
}

}  // namespace host
