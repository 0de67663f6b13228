// Finds the templates, conditionals and lookups in a playbook, a task file or a vars file.
#pragma once

#include "host/lint/template_check.hpp"
#include "host/play/item.hpp"

namespace host::lint {

/// What a file names without a template, for the caller to check in turn.
struct References {
    std::vector<Item> roles;
    std::vector<Item> files;  ///< of tasks and plays
    std::vector<Item> vars_files;
    struct Template {
        Item name;
        Dialect dialect;
    };
    std::vector<Template> templates;
};

bool is_playbook(const Item& document);

References references_in(const Item& document);
void check_yaml(const Item& document, TemplateCheck& check);

}  // namespace host::lint
