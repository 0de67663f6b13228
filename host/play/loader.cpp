#include "host/play/loader.hpp"

#include <algorithm>

#include "host/discovery/disk.hpp"
#include "host/discovery/words.hpp"
#include "host/discovery/yaml_files.hpp"
#include "host/play/context.hpp"
#include "host/play/keywords.hpp"
#include "host/play/modules.hpp"
#include "host/support/limits.hpp"
#include "host/value/dict.hpp"
#include "host/value/print.hpp"

namespace host::play {
namespace {

constexpr size_t most_tasks = 200'000;

/// In an entry of `roles:`, any other key is a parameter of the role.
bool is_unsupported_role_keyword(std::string_view key) {
    return is_among(key, {"any_errors_fatal", "become",
                          "become_exe",       "become_flags",
                          "become_method",    "become_user",
                          "check_mode",       "collections",
                          "debugger",         "delegate_facts",
                          "delegate_to",      "diff",
                          "environment",      "ignore_unreachable",
                          "module_defaults",  "port",
                          "remote_user",      "run_once",
                          "throttle",         "timeout"});
}

void check_gathers_no_facts(const Item& item) {
    if (item.value().is_deferred() || as_flag(item.value(), "gather_facts")) {
        item.refuse("`test` never gathers facts, so 'gather_facts' must be false.");
    }
}

void read_play_keyword(const Item::Entry& entry, Play& play) {
    if (entry.name == "gather_facts") {
        check_gathers_no_facts(entry.value);
    } else if (entry.name == "vars_files") {
        play.vars_files = entry.value.items();
    } else if (entry.name == "collections") {
        for (const Item& name : entry.value.items()) play.collections.push_back(name.text());
    } else if (!is_among(entry.name, {"hosts", "roles", "tasks"}) &&
               (entry.name == "when" || !read_shared_keyword(entry, play.body))) {
        refuse_unsupported(entry, "play keyword");
    }
}

/// The entry as it is written, by which Ansible tells two uses of a role apart.
void spell(const Item& item, std::string& out) {
    if (item.value().is_list()) {
        for (const Item& inner : item.items()) spell(inner, out);
    } else if (const auto* stored = object_as<StoredText>(item.value())) {
        out += stored->text;
    } else if (!item.value().is_dict()) {
        out += repr(item.value());
    }
    for (const Item::Entry& entry : item.entries()) spell(entry.value, out += entry.name + ':');
    out += ';';
    check_text_size(out.size() * 64);  // aliases can make a short entry vast
}

void check_has_no_argument_specs(const RoleUse& role, const std::optional<Item>& meta) {
    const std::string stem = role.folder + "/meta/argument_specs";
    if (is_regular_file(stem + ".yml") || is_regular_file(stem + ".yaml") ||
        (meta && meta->find("argument_specs"))) {
        fail("`test` does not support 'argument_specs', which the role {} has.", role.folder);
    }
}

}  // namespace

const std::deque<Play>& Loader::load_playbook(const std::string& file) {
    const Item document(read_(file));
    if (!document.value().is_list() || document.items().empty()) {
        document.refuse("A playbook must be a list of one play or more.");
    }
    for (const Item& play : document.items()) read_play(play);
    return plays_;
}

void Loader::read_play(const Item& item) {
    const Settings& settings = finder_.settings();
    Play& play = plays_.emplace_back(item);
    play.collections = finder_.options().collections;
    play.body.no_log = settings.get("DEFAULT_NO_LOG").value;
    play.shares_role_variables = !settings.is_on("DEFAULT_PRIVATE_ROLE_VARS");
    for (const Item::Entry& entry : item.entries()) read_play_keyword(entry, play);
    const std::optional<Item> hosts = item.find("hosts");
    if (!hosts) item.refuse("A play must be a mapping with 'hosts: localhost'.");
    play.host = read_host(*hosts, play);

    // The list decides where a role's short name leads.
    std::vector<std::string> given = finder_.options().collections;
    finder_.use_collections(play.collections);
    Tasks& body = lists_.emplace_back();
    const std::optional<Item> roles = item.find("roles");
    for (const Item& entry : roles ? roles->items() : std::vector<Item>()) {
        body.push_back(read_role(entry, play, {}, 0));
        play.role_names.push_back(body.back().role->name);
    }
    if (const std::optional<Item> tasks = item.find("tasks")) {
        for (Task& task : read_tasks(*tasks, {play, nullptr, 0})) body.push_back(std::move(task));
    }
    play.body.block = &body;
    finder_.use_collections(std::move(given));
}

std::string Loader::read_host(const Item& hosts, const Play& play) const {
    const std::vector<Item> names = hosts.items();
    std::string name = names.size() == 1 ? render_(names[0].value(), play) : "";
    if (name.ends_with(',')) name.pop_back();
    if (name != "localhost" && name != "127.0.0.1") {
        hosts.refuse("`test` has no inventory, so 'hosts' must be localhost.");
    }
    return name;
}

Task Loader::read_role(const Item& entry, Play& play, const std::vector<Role>& known,
                       size_t depth) {
    count_task(entry, depth);
    const std::optional<Item> name = role_name_in(entry);
    if (!name) entry.refuse("A role must be a name, or a mapping with 'role'.");
    RoleUse& role = roles_.emplace_back();
    role.name = render_(name->value(), play);

    // A dependency was found along with its parent, perhaps beside it.
    const auto is_it = [&](const Role& other) { return other.name == role.name; };
    const auto found = std::find_if(known.begin(), known.end(), is_it);
    const std::string nearby = absolute_path(role.name, finder_.options().playbook_dir);
    const bool is_nearby = role.name.find('/') != std::string::npos && is_folder(nearby);
    const std::vector<Role> family =
        found != known.end() ? known : finder_.add_role(is_nearby ? nearby : role.name);
    const Role& home = found != known.end() ? *found : family.back();
    role.folder = home.folder;
    role.collection = home.collection;
    if (!home.collection.empty() && !role.name.starts_with(home.collection + '.')) {
        role.name = home.collection + '.' + role.name;
    }
    role.identity = role.folder + ':' + role.name;

    Task use(entry);
    use.role = &role;
    role.parameters = make_dict();
    for (const Item::Entry& keyword : entry.entries()) {
        if (keyword.name == "role" || keyword.name == "name") continue;
        if (is_unsupported_role_keyword(keyword.name)) refuse_unsupported(keyword, "role keyword");
        spell(keyword.value, role.identity += keyword.name);
        if (!read_shared_keyword(keyword, use)) {
            role.parameters.dict().set(keyword.name, keyword.value.value());
        }
    }
    freeze(role.parameters);
    read_role_folder(role, use, play, family, depth);
    return use;
}

void Loader::read_role_folder(RoleUse& role, Task& use, Play& play, const std::vector<Role>& known,
                              size_t depth) {
    const auto main_file = [&](const char* part) {
        return yaml_file_at(role.folder + part + "/main");
    };
    std::optional<Item> meta;
    if (const auto file = main_file("/meta")) meta.emplace(read_(*file));
    check_has_no_argument_specs(role, meta);
    for (const Item::Entry& entry : meta ? meta->entries() : std::vector<Item::Entry>()) {
        if (entry.name == "allow_duplicates" && as_flag(entry.value.value(), entry.name)) {
            role.identity.clear();
        }
        if (entry.name != "dependencies") continue;
        for (const Item& dependency : entry.value.items()) {
            role.dependencies.push_back(read_role(dependency, play, known, depth + 1));
        }
    }
    role.defaults = load_variables(role_variable_files(role.folder + "/defaults/main"));
    role.variables = load_variables(role_variable_files(role.folder + "/vars/main"));
    play.roles.push_back(&role);
    if (const auto file = main_file("/tasks")) use.block = &load_tasks(*file, {play, &role, depth});
}

Variables Loader::load_variables(const std::vector<std::string>& files) const {
    Variables variables;
    for (const std::string& file : files) {
        add_layer(variables, read_variable_dict(Item(read_(file))));
    }
    return variables;
}

std::optional<std::string> Loader::find_tasks(std::string_view name, const Task& from,
                                              const RoleUse* role) const {
    std::vector folders{parent_of(from.origin.file())};
    if (role != nullptr) {
        folders.insert(folders.end(), {role->folder + "/tasks", role->folder});
        if (from.module->name == "include_tasks")
            std::swap(folders[0], folders[1]);  // as in Ansible
    }
    folders.push_back(finder_.options().playbook_dir);
    for (const std::string& folder : folders) {
        std::string file = absolute_path(name, folder);
        if (is_regular_file(file)) return file;
    }
    return std::nullopt;
}

const Tasks& Loader::load_tasks(const std::string& file, const Play& play, const RoleUse* role) {
    return load_tasks(file, {play, role, 0});
}

const Tasks& Loader::load_tasks(const std::string& file, const Context& context) {
    // The entry is made first, since a file may include itself.
    const auto [entry, is_new] = files_.try_emplace({file, &context.play, context.role});
    if (is_new) entry->second = read_tasks(Item(read_(file)), context);
    return entry->second;
}

Tasks Loader::read_tasks(const Item& list, const Context& context) {
    if (!list.value().is_list() && !list.value().is_none()) list.refuse("Tasks must be a list.");
    const Context inner{context.play, context.role, context.depth + 1};
    Tasks tasks;
    for (const Item& item : list.items()) {
        count_task(item, inner.depth);
        if (item.value().is_none()) continue;
        tasks.push_back(item.find("block") ? read_block(item, inner) : read_task(item, inner));
    }
    return tasks;
}

Task Loader::read_block(const Item& item, const Context& context) {
    Task task(item);
    for (const Item::Entry& entry : item.entries()) {
        const Tasks** part = entry.name == "block"    ? &task.block
                             : entry.name == "rescue" ? &task.rescue
                             : entry.name == "always" ? &task.always
                                                      : nullptr;
        if (part != nullptr) {
            *part = &lists_.emplace_back(read_tasks(entry.value, context));
        } else if (!read_shared_keyword(entry, task)) {
            refuse_unsupported(entry, "block keyword");
        }
    }
    return task;
}

Task Loader::read_task(const Item& item, const Context& context) {
    Task task(item);
    for (const Item::Entry& entry : item.entries()) {
        if (!read_shared_keyword(entry, task) && !read_task_keyword(entry, task) &&
            !read_module(entry, task)) {
            refuse_unsupported(entry, "module or keyword");
        }
    }
    if (task.module == nullptr) item.refuse("A task must be a mapping that names a module.");
    if (!task.loop.lookup.empty()) finder_.search(plugin_type(PH_LOOKUP), task.loop.lookup);
    if (task.module->name == "import_tasks") {
        read_import(task, context);
    } else if (task.module->name == "include_tasks") {
        // Read now, where its name allows, so that what is wrong in it stops the run early.
        const Value& name = task.arguments.dict().slots().front().value;
        const auto file =
            name.is_text() ? find_tasks(name.text(), task, context.role) : std::nullopt;
        if (file) load_tasks(*file, context);
    }
    return task;
}

void Loader::read_import(Task& task, const Context& context) {
    if (task.loop) task.origin.refuse("'import_tasks' cannot loop; use 'include_tasks'.");
    for (const Item::Entry& entry : task.origin.entries()) {
        if (read_task_keyword(entry, task)) refuse_unsupported(entry, "keyword of import_tasks");
    }
    const std::string name = render_(task.arguments.dict().slots().front().value, context.play);
    const std::optional<std::string> file = find_tasks(name, task, context.role);
    if (!file) task.origin.refuse("The file that this task imports was not found.");
    task.module = nullptr;
    task.block = &load_tasks(*file, context);
}

void Loader::count_task(const Item& item, size_t depth) {
    if (++task_count_ > most_tasks || depth > limits::call_depth) {
        item.refuse(fmt::format("A playbook may have at most {} tasks, nested at most {} deep.",
                                most_tasks, limits::call_depth));
    }
}

}  // namespace host::play
