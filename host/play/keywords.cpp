#include "host/play/keywords.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "host/discovery/words.hpp"
#include "host/play/modules.hpp"
#include "host/play/tags.hpp"
#include "host/template/pairs.hpp"
#include "host/template/variables.hpp"
#include "host/value/dict.hpp"
#include "host/value/print.hpp"

namespace host::play {
namespace {

std::string read_variable_name(const Item& item) {
    std::string name = item.text();
    try {
        check_variable_name(name);
    } catch (Error& error) {
        item.refuse(error);
    }
    return name;
}

void read_tags(const Item& item, std::vector<std::string>& tags) {
    for (const Item& tag : item.items()) {
        if (!tag.value().is_text() && !tag.value().is_integer())
            tag.refuse("A tag must be plain text.");
        add_tags(str(tag.value()), tags);
    }
}

void read_loop_control(const Item& control, Loop& loop) {
    if (!control.value().is_dict()) control.refuse("'loop_control' must be a mapping.");
    for (const Item::Entry& entry : control.entries()) {
        const auto& [name, key, item] = entry;
        if (name == "loop_var") {
            loop.variable = read_variable_name(item);
        } else if (name == "index_var") {
            loop.index_variable = read_variable_name(item);
        } else if (name == "label") {
            loop.label = item.value();
        } else if (name == "extended") {
            loop.extended = item.value();
        } else if (name == "extended_allitems") {
            loop.keeps_all_items = item.value();
        } else if (name == "pause") {
            loop.pause = item.value();
        } else if (name == "break_when") {
            loop.break_when = item.items();
        } else {
            refuse_unsupported(entry, "key of loop_control");
        }
    }
}

SplitWords words_of(const Item& item) {
    try {
        return split_pairs(item.text());
    } catch (const Error& error) {
        item.refuse(error.what());
    }
}

/// From `debug: msg="hello {{ name }}"`, or `include_tasks: more.yml`.
std::vector<Item::Entry> inline_arguments(const Item& item, const Module& module) {
    const bool names_file = module.run == nullptr;
    if (names_file && !item.text().starts_with("file=")) return {{"file", item, item}};
    const SplitWords words = words_of(item);
    if (!words.others.empty()) {
        item.refuse("A module's arguments must be a mapping, or words of the form NAME=VALUE.");
    }
    std::vector<Item::Entry> entries;
    entries.reserve(words.pairs.size());
    for (const auto& [name, text] : words.pairs) entries.push_back({name, item, item.part(text)});
    return entries;
}

std::vector<Item::Entry> arguments_in(const Item& item, const Module& module) {
    if (item.is_text()) return inline_arguments(item, module);
    if (!item.value().is_dict() && !item.value().is_none()) {
        item.refuse("A module's arguments must be a mapping.");
    }
    return item.entries();
}

}  // namespace

bool read_shared_keyword(const Item::Entry& entry, Task& task) {
    const auto& [name, key, item] = entry;
    if (name == "name") {
        task.name = item.value();
    } else if (name == "when") {
        task.when = item.items();
    } else if (name == "vars") {
        task.variables = read_variable_dict(item);
    } else if (name == "ignore_errors") {
        task.ignore_errors = item.value();
    } else if (name == "no_log") {
        task.no_log = item.value();
    } else if (name == "tags") {
        read_tags(item, task.tags);
    } else {
        return name == "connection";  // nothing connects anywhere
    }
    return true;
}

bool read_task_keyword(const Item::Entry& entry, Task& task) {
    const auto& [name, key, item] = entry;
    if (name == "loop" || name.starts_with("with_")) {
        if (task.loop) key.refuse("A task can have only one loop.");
        if (name != "loop") task.loop.lookup = name.substr(name.find('_') + 1);
        if (name != "loop" || !item.value().is_none()) task.loop.source = item.value();
    } else if (name == "loop_control") {
        read_loop_control(item, task.loop);
    } else if (name == "register") {
        task.register_as = read_variable_name(item);
    } else if (name == "changed_when") {
        task.changed_when = item.items();
    } else if (name == "failed_when") {
        task.failed_when = item.items();
    } else {
        return false;
    }
    return true;
}

bool read_module(const Item::Entry& entry, Task& task) {
    const Module* module = find_module(short_action(entry.name));
    if (module == nullptr) return false;
    if (task.module != nullptr) {
        entry.key.refuse(
            fmt::format("A task cannot be both '{}' and '{}'.", task.action, entry.name));
    }
    task.module = module;
    task.action = entry.name;
    task.arguments = make_dict();
    bool has_required = module->required.empty();
    for (const Item::Entry& argument : arguments_in(entry.value, *module)) {
        if (!module->takes(argument.name)) {
            refuse_unsupported(argument, fmt::format("argument of {}", module->name));
        }
        has_required = has_required || argument.name == module->required;
        if (module->name == "assert" && argument.name == "that") {
            task.assertions = argument.value.items();
        } else {
            task.arguments.dict().set(argument.name, argument.value.value());
        }
    }
    if (!has_required) {
        entry.key.refuse(
            fmt::format("'{}' needs the argument '{}'.", entry.name, module->required));
    }
    freeze(task.arguments);
    return true;
}

Value read_variable_dict(const Item& item) {
    if (!item.value().is_dict() && !item.value().is_none())
        item.refuse("Variables must be a mapping.");
    return item.is_secret() && item.value().is_dict() ? secret_variables(item.value())
                                                      : item.value();
}

void check_variable_name(std::string_view name) {
    const auto is_allowed = [](unsigned char c) { return c == '_' || std::isalnum(c) != 0; };
    if (name.empty() || (name[0] >= '0' && name[0] <= '9') ||
        !std::all_of(name.begin(), name.end(), is_allowed)) {
        fail("'{}' cannot name a variable: use letters, digits and underscores.", name);
    }
}

bool as_flag(const Value& value, std::string_view keyword) {
    if (value.is_none()) return false;
    if (value.is_real() && (value.real() == 0 || value.real() == 1)) return value.real() == 1;
    if (const std::optional<bool> truth = truth_of_word(str(value))) return *truth;
    fail("'{}' must be a boolean, not {}.", keyword, repr(value));
}

double as_number(const Value& value, std::string_view keyword) {
    const std::string text = value.is_none() ? "0" : str(value);
    double number = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (problem != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) {
        fail("'{}' must be a number, not {}.", keyword, repr(value));
    }
    return number;
}

void refuse_unsupported(const Item::Entry& entry, std::string_view what) {
    entry.key.refuse(Error(fmt::format("`test` does not support the {} '{}'.", what, entry.name))
                         .explain("`plugin-host test --help` lists what it runs."));
}

}  // namespace host::play
