// The template engine's front door. docs/library.md has an example.
//
// An Engine knows the plugins, and threads share it. Each thread evaluates with its own Evaluator.
#pragma once

#include <functional>
#include <memory>

#include "host/discovery/finder.hpp"
#include "host/runtime/plugin.hpp"
#include "host/template/template.hpp"
#include "host/template/variables.hpp"

namespace host {

class Session;

/// Makes a candidate that is no pack callable.
using ForeignLoader = std::function<std::unique_ptr<Plugin>(const Candidate&, PluginIdentity)>;

class Engine {
public:
    explicit Engine(Finder finder, ForeignLoader foreign = {});
    ~Engine();

    /// Resolves the name, and loads its file if this is the first use.
    const Plugin& plugin(ph_plugin_type type, std::string_view name);
    /// Resolves the name and loads nothing.
    void require(ph_plugin_type type, std::string_view name);

    /// Not while another thread evaluates. After changing the search, call `forget_names`.
    Finder& finder();
    void forget_names();
    /// From here on, a name that is not yet resolved is an error, and no folder is read for it.
    void stop_searching();
    /// Differs between engines, and changes when names may have changed their meaning.
    uint64_t generation() const { return generation_; }

    /// `source` is asked once, when something first needs decrypting.
    void get_vault_passwords_from(std::function<std::vector<std::string>()> source);
    const std::vector<std::string>& vault_passwords();

    /// May replace each plugin as it is loaded.
    std::function<void(const Candidate&, std::unique_ptr<Plugin>&)> intercept;

private:
    struct State;
    std::unique_ptr<State> state_;
    uint64_t generation_;
};

/// Each call throws an Error, with its places, when it fails; UndefinedError when the cause is an
/// undefined value. Results are plain data that holds nothing of the evaluation.
class Evaluator {
public:
    explicit Evaluator(Engine& engine);
    ~Evaluator();

    /// A lone {{ expression }} keeps its type. The result may be `omit`.
    Value evaluate(const Template& source, const Variables& variables);
    /// As the template module would write it. `search_path` is for includes.
    /// The text is valid until this evaluator is next used.
    std::string_view render(const Template& source, const Variables& variables,
                            std::vector<std::string> search_path = {});
    /// Renders all the templates in a value from read_variables, such as a task's arguments.
    Value expand(const Value& stored, const Variables& variables);
    /// A `when`. Any result but a boolean is an error, unless it is forgiven.
    bool holds(const TemplateText& condition, const Variables& variables);
    /// Whether the setting allow_broken_conditionals is on. If so, it warns.
    bool forgives_broken_condition() const;
    /// Calls a plugin directly. The arguments may hold templates, as for `expand`.
    Value call(const Plugin& plugin, const Arguments& arguments, const Variables& variables);

    /// A vars file or a playbook, decrypted if it is vaulted.
    SharedSource read_source(const std::string& path);
    /// Its variables, as a dict.
    Value read_variables_file(const std::string& path);

    /// Once this is true, errors from this evaluator withhold values.
    bool has_decrypted() const;
    /// For when nothing decrypted so far is used again.
    void forget_secrets();
    /// For variables that another evaluator decrypted.
    void assume_secrets();
    /// For `no_log`, since a plugin's warning may quote its arguments.
    void withhold_warnings(bool on);

private:
    std::unique_ptr<Session> session_;
};

}  // namespace host
