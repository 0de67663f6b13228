#include "host/sidecar/keywords.hpp"

#include "host/discovery/python_inspector.hpp"
#include "host/support/files.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host {
namespace {

enum Places : unsigned { plays = 1, roles = 2, blocks = 4, tasks = 8, everywhere = 15 };

constexpr std::pair<Places, const char*> place_names[] = {
    {plays, "Play"}, {roles, "Role"}, {blocks, "Block"}, {tasks, "Task"}, {tasks, "Handler"}};

struct Keyword {
    const char* name;
    const char* type;
    unsigned places;
    const char* rendering = "explicit";
    int priority = 0;
};

// Ansible keeps these facts in its code, so they cannot be read from an installation.
constexpr Keyword keywords[] = {
    {"action", "string", tasks},
    {"always", "list", blocks},
    {"any_errors_fatal", "bool", everywhere},
    {"args", "dict", tasks},
    {"async", "int", tasks},
    {"become", "bool", everywhere},
    {"become_exe", "string", everywhere},
    {"become_flags", "string", everywhere},
    {"become_method", "string", everywhere},
    {"become_user", "string", everywhere},
    {"block", "list", blocks},
    {"changed_when", "list", tasks, "implicit"},
    {"check_mode", "bool", everywhere},
    {"collections", "list", everywhere, "static", 100},
    {"connection", "string", everywhere},
    {"debugger", "string", everywhere},
    {"delay", "float", tasks},
    {"delegate_facts", "bool", roles | blocks | tasks},
    {"delegate_to", "string", roles | blocks | tasks},
    {"diff", "bool", everywhere},
    {"environment", "list", everywhere},
    {"fact_path", "string", plays},
    {"failed_when", "list", tasks, "implicit"},
    {"force_handlers", "bool", plays},
    {"gather_facts", "bool", plays},
    {"gather_subset", "list", plays},
    {"gather_timeout", "int", plays},
    {"handlers", "list", plays, "explicit", -1},
    {"hosts", "list", plays, "explicit", -2},
    {"ignore_errors", "bool", everywhere},
    {"ignore_unreachable", "bool", everywhere},
    {"loop", "list", tasks},
    {"loop_control", "class", tasks},
    {"max_fail_percentage", "percent", plays},
    {"module_defaults", "list", everywhere},
    {"name", "string", everywhere},
    {"no_log", "bool", everywhere},
    {"notify", "list", blocks | tasks},
    {"order", "string", plays},
    {"poll", "int", tasks},
    {"port", "int", everywhere},
    {"post_tasks", "list", plays, "explicit", -1},
    {"pre_tasks", "list", plays, "explicit", -1},
    {"register", "string", tasks, "static"},
    {"remote_user", "string", everywhere},
    {"rescue", "list", blocks},
    {"retries", "int", tasks},
    {"roles", "list", plays, "explicit", 90},
    {"run_once", "bool", everywhere},
    {"serial", "list", plays},
    {"strategy", "string", plays},
    {"tags", "list", everywhere},
    {"tasks", "list", plays, "explicit", -1},
    {"throttle", "int", everywhere},
    {"timeout", "int", everywhere},
    {"until", "list", tasks, "implicit"},
    {"vars", "dict", everywhere, "static", 100},
    {"vars_files", "list", plays, "explicit", 99},
    {"vars_prompt", "list", plays},
    {"when", "list", roles | blocks | tasks, "implicit"},
};

}  // namespace

Value keyword_descriptions(const Finder& finder) {
    const auto& python = finder.options().python;
    const std::string package =
        python ? python->installation(PythonInspector::Effort::start_python).package : "";
    if (package.empty()) {
        fail("Keywords are documented by Ansible. Put `ansible` on PATH, or give --python.");
    }
    const std::string file = package + "/keyword_desc.yml";
    Value descriptions = read_yaml(read_file(file), file);
    if (!descriptions.is_dict()) fail("{} must hold a mapping.", file);
    return descriptions;
}

Value keyword_as_data(std::string_view keyword, const Value& description) {
    Value data = make_dict({{"description", description}});
    for (const Keyword& known : keywords) {
        if (known.name != keyword) continue;
        std::vector<Value> places;
        for (const auto& [place, name] : place_names) {
            if ((known.places & place) != 0) places.push_back(Value::of_text(name));
        }
        data.dict().set("applies_to", make_list(std::move(places)));
        data.dict().set("priority", Value::of_integer(known.priority));
        data.dict().set("template", Value::of_text(known.rendering));
        data.dict().set("type", Value::of_text(known.type));
    }
    return data;
}

}  // namespace host
