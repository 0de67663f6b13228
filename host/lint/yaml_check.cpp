#include "host/lint/yaml_check.hpp"

#include <unordered_set>

#include "host/discovery/words.hpp"
#include "host/template/pairs.hpp"
#include "host/value/dict.hpp"

namespace host::lint {
namespace {

/// Visits each container once, however many aliases it has.
class Visited {
public:
    bool is_new(const Item& item) {
        return !item.value().is_container() || cells_.insert(item.value().cell()).second;
    }

private:
    std::unordered_set<const Cell*> cells_;
};

/// Calls `visit` with each entry of each play, block and task in the list.
template <class Visit>
void for_each_keyword(const Item& list, Visited& visited, const Visit& visit) {
    if (!list.value().is_list() || !visited.is_new(list)) return;
    for (const Item& task : list.items()) {
        for (const Item::Entry& entry : task.entries()) {
            visit(short_action(entry.name), entry);
            if (is_among(entry.name, {"block", "rescue", "always", "tasks", "pre_tasks",
                                      "post_tasks", "handlers"})) {
                for_each_keyword(entry.value, visited, visit);
            }
        }
    }
}

void check_templates(const Item& item, TemplateCheck& check, Visited& visited) {
    if (!visited.is_new(item)) return;
    if (item.is_template()) {
        check.check_template(TemplateText(*object_as<StoredText>(item.value())), Form::argument);
    } else if (item.value().is_list()) {
        for (const Item& inner : item.items()) check_templates(inner, check, visited);
    }
    for (const Item::Entry& entry : item.entries()) {
        // The template module's own delimiters, such as "{{", are not rendered.
        if (entry.name.ends_with("_start_string")) continue;
        check_templates(entry.value, check, visited);
    }
}

/// Those that hold "{{" have been checked as templates.
void check_expressions(const std::optional<Item>& expressions, TemplateCheck& check) {
    if (!expressions) return;
    for (const Item& item : expressions->items()) {
        if (!item.value().is_text() || item.is_unsafe()) continue;
        const Value stored = item.as_expression();
        check.check_template(TemplateText(*object_as<StoredText>(stored)), Form::condition);
    }
}

/// From a module's mapping, or from its NAME=VALUE pairs.
std::optional<Item> argument_of(const Item& arguments, std::string_view name) {
    if (!arguments.is_text()) return arguments.find(name);
    try {
        for (const auto& [key, text] : split_pairs(arguments.text()).pairs) {
            if (key == name) return arguments.part(text);
        }
    } catch (const Error&) {  // a template may yet make pairs of it
    }
    return std::nullopt;
}

void check_keyword(std::string_view keyword, const Item::Entry& entry, TemplateCheck& check) {
    if (is_among(keyword, {"when", "failed_when", "changed_when", "until"})) {
        check_expressions(entry.value, check);
    } else if (keyword == "assert") {
        check_expressions(argument_of(entry.value, "that"), check);
    } else if (keyword == "debug") {
        check_expressions(argument_of(entry.value, "var"), check);
    } else if (keyword == "roles") {
        for (const Item& role : entry.value.items()) check_expressions(role.find("when"), check);
    } else if (keyword == "loop_control") {
        check_expressions(entry.value.find("break_when"), check);
    } else if (keyword.starts_with("with_")) {
        check.check_name(PH_LOOKUP, keyword.substr(5), entry.key.place());
    }
}

Item file_named_in(const Item& arguments) {
    return argument_of(arguments, "file").value_or(arguments);
}

void add_literal(const std::optional<Item>& name, std::vector<Item>& names) {
    if (name && name->value().is_text()) names.push_back(*name);
}

void add_template(const Item& arguments, References& found) {
    const std::optional<Item> name = argument_of(arguments, "src");
    if (!name || !name->value().is_text()) return;
    Dialect dialect;
    for (const Item::Entry& entry : arguments.entries()) {
        if (entry.name.ends_with("_string") && entry.value.is_text()) {
            dialect.set(entry.name, Value::of_text(entry.value.text()));
        }
    }
    found.templates.push_back({*name, std::move(dialect)});
}

}  // namespace

bool is_playbook(const Item& document) {
    if (!document.value().is_list()) return false;
    for (const Item& play : document.items()) {
        for (const Item::Entry& entry : play.entries()) {
            if (is_among(short_action(entry.name), {"hosts", "import_playbook"})) return true;
        }
    }
    return false;
}

References references_in(const Item& document) {
    References found;
    Visited visited;
    for_each_keyword(document, visited, [&](std::string_view keyword, const Item::Entry& entry) {
        const Item& value = entry.value;
        if (keyword == "roles") {
            for (const Item& role : value.items()) add_literal(role_name_in(role), found.roles);
        } else if (is_among(keyword, {"include_role", "import_role"})) {
            add_literal(argument_of(value, "name"), found.roles);
        } else if (is_among(keyword, {"include_tasks", "import_tasks", "import_playbook"})) {
            add_literal(file_named_in(value), found.files);
        } else if (keyword == "vars_files") {
            for (const Item& choices : value.items()) {
                for (const Item& file : choices.items()) add_literal(file, found.vars_files);
            }
        } else if (keyword == "include_vars") {
            add_literal(file_named_in(value), found.vars_files);
        } else if (keyword == "template") {
            add_template(value, found);
        }
    });
    return found;
}

void check_yaml(const Item& document, TemplateCheck& check) {
    Visited with_templates;
    check_templates(document, check, with_templates);

    Visited with_keywords;
    for_each_keyword(document, with_keywords,
                     [&](std::string_view keyword, const Item::Entry& entry) {
                         check_keyword(keyword, entry, check);
                     });
}

}  // namespace host::lint
