// Reads a playbook with its roles and the files that it imports and includes.
#pragma once

#include <deque>
#include <functional>
#include <map>

#include "host/discovery/finder.hpp"
#include "host/play/playbook.hpp"

namespace host::play {

/// What it gives lives as long as it does.
class Loader {
public:
    /// Decrypts the file if it is a vault.
    using Read = std::function<SharedSource(const std::string& file)>;
    /// Renders the name of a host, a role or an import, before the play runs.
    using Render = std::function<std::string(const Value& name, const Play& play)>;

    Loader(Finder& finder, Read read, Render render)
        : finder_(finder), read_(std::move(read)), render_(std::move(render)) {}

    const std::deque<Play>& load_playbook(const std::string& file);

    /// Where a task's include or import of `name` leads. Nothing when there is no such file.
    std::optional<std::string> find_tasks(std::string_view name, const Task& from,
                                          const RoleUse* role) const;
    const Tasks& load_tasks(const std::string& file, const Play& play, const RoleUse* role);

    Variables load_variables(const std::vector<std::string>& files) const;

private:
    struct Context {
        const Play& play;
        const RoleUse* role;
        size_t depth;
    };

    void read_play(const Item& item);
    std::string read_host(const Item& hosts, const Play& play) const;
    Task read_role(const Item& entry, Play& play, const std::vector<Role>& known, size_t depth);
    void read_role_folder(RoleUse& role, Task& use, Play& play, const std::vector<Role>& known,
                          size_t depth);
    const Tasks& load_tasks(const std::string& file, const Context& context);
    Tasks read_tasks(const Item& list, const Context& context);
    Task read_block(const Item& item, const Context& context);
    Task read_task(const Item& item, const Context& context);
    void read_import(Task& task, const Context& context);
    /// Refuses a playbook that aliases or dependencies blow up.
    void count_task(const Item& item, size_t depth);

    Finder& finder_;
    Read read_;
    Render render_;
    std::deque<Play> plays_;
    std::deque<RoleUse> roles_;
    std::deque<Tasks> lists_;
    std::map<std::tuple<std::string, const Play*, const RoleUse*>, Tasks> files_;
    size_t task_count_ = 0;
};

}  // namespace host::play
