#include "host/discovery/settings.hpp"

#include <unistd.h>

#include <boost/algorithm/string/replace.hpp>
#include <charconv>

#include "host/discovery/disk.hpp"
#include "host/discovery/setting_rules.hpp"
#include "host/discovery/words.hpp"
#include "host/support/log.hpp"
#include "host/value/list.hpp"

namespace host {
namespace {

using Type = SettingRule::Type;

/// $NAME and ${NAME}. One that is not set stays as it is.
std::string expand_variables(std::string text) {
    constexpr const char* letters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    for (size_t at = 0; (at = text.find('$', at)) != std::string::npos;) {
        const size_t braces = text[at + 1] == '{' ? 1 : 0;
        const size_t start = at + 1 + braces;
        const size_t end = std::min(text.find_first_not_of(letters, start), text.size());
        const char* value = getenv(text.substr(start, end - start).c_str());
        if (value == nullptr || (braces == 1 && text[end] != '}')) {
            ++at;
        } else {
            text.replace(at, end + braces - at, value);
            at += std::strlen(value);
        }
    }
    return text;
}

std::string expand_path(std::string_view written, std::string_view base = {}) {
    std::string path = expand_variables(std::string(written));
    if (path.find("{{CWD}}") != std::string::npos) {
        boost::replace_all(path, "{{CWD}}", absolute_path("."));
    }
    return absolute_path(expand_home(std::move(path)), base);
}

Value to_integer(const SettingRule& rule, const std::string& text) {
    int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || *end != '\0') {
        fail("The setting {} must be an integer, not '{}'.", rule.name, text);
    }
    return Value::of_integer(number);
}

/// `base` is the folder of ansible.cfg when the text came from there, and otherwise empty.
Value convert(const SettingRule& rule, const std::string& text, const std::string& base) {
    std::vector<Value> items;
    switch (rule.type) {
        case Type::text: return Value::of_text(base.empty() ? text : unquoted(text));
        case Type::boolean: return Value::of_boolean(truth_of_word(text).value_or(false));
        case Type::integer: return to_integer(rule, text);
        case Type::path: return text.empty() ? Value() : Value::of_text(expand_path(text, base));
        case Type::list:
            for (const std::string_view part : split_on(text, ',')) {
                const std::string_view item = strip_blanks(part);
                if (!item.empty()) items.push_back(Value::of_text(unquoted(item)));
            }
            break;
        case Type::paths:
        case Type::shared:
            for (const std::string_view part : split_on(text, ':')) {
                if (!part.empty()) items.push_back(Value::of_text(expand_path(part, base)));
            }
            break;
    }
    return make_list(std::move(items));
}

std::string find_file() {
    if (const char* chosen = getenv("ANSIBLE_CONFIG"); chosen != nullptr && *chosen != '\0') {
        std::string path = expand_path(chosen);
        if (is_folder(path)) path += "/ansible.cfg";
        if (access(path.c_str(), R_OK) == 0) return path;
    }
    if (access("ansible.cfg", R_OK) == 0) {
        if (!is_world_writable(".")) return absolute_path("ansible.cfg");
        log_warning(fmt::format("Ignoring {}, as its folder is world-writable.",
                                absolute_path("ansible.cfg")));
    }
    for (const char* usual : {"~/.ansible.cfg", "/etc/ansible/ansible.cfg"}) {
        std::string path = expand_path(usual);
        if (access(path.c_str(), R_OK) == 0) return path;
    }
    return {};
}

}  // namespace

Settings Settings::load() {
    Settings settings;
    settings.file_ = find_file();
    if (settings.file_.empty()) return settings;
    if (!settings.file_.ends_with(".cfg") && !settings.file_.ends_with(".ini")) {
        fail("The configuration file {} must have a name that ends in .cfg or .ini.",
             settings.file_);
    }
    settings.keys_ = read_ini_file(settings.file_);
    return settings;
}

Setting Settings::evaluate(const SettingRule& rule) const {
    if (const char* text = rule.variable == nullptr ? nullptr : getenv(rule.variable)) {
        return {rule.name, convert(rule, text, {}), fmt::format("env: {}", rule.variable)};
    }
    if (const std::optional<std::string> text = from_file(rule.section, rule.key)) {
        return {rule.name, convert(rule, *text, parent_of(file_)), file_};
    }
    if (rule.fallback == nullptr) return {rule.name, Value(), "default"};

    std::string fallback =
        rule.type == Type::shared
            ? fmt::format("{{{{HOME}}}}/{0}:/usr/share/ansible/{0}", rule.fallback)
            : rule.fallback;
    if (fallback.starts_with("{{HOME}}")) {
        boost::replace_first(fallback, "{{HOME}}", text("ANSIBLE_HOME"));
    }
    return {rule.name, convert(rule, fallback, {}), "default"};
}

std::optional<Setting> Settings::find(std::string_view name) const {
    if (name == "CONFIG_FILE") {
        return Setting{"CONFIG_FILE", file_.empty() ? Value() : Value::of_text(file_),
                       file_.empty() ? "default" : file_};
    }
    for (const auto rules : {settings_in_use(), settings_only_reported()}) {
        for (const SettingRule& rule : rules) {
            if (rule.name == name) return evaluate(rule);
        }
    }
    return std::nullopt;
}

std::optional<Setting> Settings::find_key(std::string_view name) const {
    const size_t dot = name.rfind('.');
    if (dot == std::string_view::npos) return std::nullopt;
    const std::optional<std::string> text = from_file(name.substr(0, dot), name.substr(dot + 1));
    if (!text) return std::nullopt;
    return Setting{name, Value::of_text(unquoted(*text)), file_};
}

Setting Settings::get(std::string_view name) const {
    std::optional<Setting> setting = find(name);
    if (!setting) fail("There is no setting named {}.", name);
    return std::move(*setting);
}

std::vector<Setting> Settings::in_use() const {
    std::vector<Setting> settings{get("CONFIG_FILE")};
    for (const SettingRule& rule : settings_in_use()) settings.push_back(evaluate(rule));
    std::sort(settings.begin(), settings.end(),
              [](const Setting& a, const Setting& b) { return a.name < b.name; });
    return settings;
}

std::string Settings::text(std::string_view name) const {
    const Value value = get(name).value;
    return value.is_text() ? std::string(value.text()) : std::string();
}

std::vector<std::string> Settings::list(std::string_view name) const {
    const Value value = get(name).value;
    std::vector<std::string> items;
    if (!value.is_list()) return items;
    for (const Value& item : value.list().items()) items.emplace_back(item.text());
    return items;
}

bool Settings::is_on(std::string_view name) const {
    const Value value = get(name).value;
    return value.is_boolean() && value.integer() != 0;
}

std::optional<std::string> Settings::from_file(std::string_view section,
                                               std::string_view key) const {
    for (const std::string_view place : {section, std::string_view("DEFAULT")}) {
        const auto found = keys_.find({std::string(place), std::string(key)});
        if (found != keys_.end()) return found->second;
    }
    return std::nullopt;
}

}  // namespace host
