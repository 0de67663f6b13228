// One run of a template, with all that it includes, imports and extends.
#pragma once

#include "host/template/run/program.hpp"
#include "host/template/run/session.hpp"

namespace host {

/// It is also what the plugins that the template calls see around them (surroundings.cpp).
class Rendering final : public Surroundings {
public:
    Rendering(Scope& variables, const Program& program, std::vector<std::string> search_path = {});
    Rendering(const Rendering&) = delete;
    ~Rendering();

    /// The result, which may be undefined and may hold containers of the scope.
    Value value();
    /// The result as a file's text, valid until the session's buffer is next written to.
    std::string_view text();

    /// A variable as the template sees it. Absent when there is none.
    Value find(const Value& name);
    /// For an include, import or extends. Null when no folder of the search path has it.
    const Program* load(const Value& name);
    [[noreturn]] void fail_to_find(const Value& names) const;
    /// Expires when the rendering ends.
    std::weak_ptr<void> lifetime();

    const Plugin& find_plugin(ph_plugin_type type, std::string_view name) override;
    Value variable(std::string_view name) override;
    Value variable_names() override;
    Value render(std::string_view source, const Value& options) override;
    Value setting(std::string_view name) override;
    Value load_variables(std::string_view source, std::string_view file) override;
    Value decrypt(std::string_view vault_text) override;
    void warn(std::string_view message) override;

    Session& session;
    Scope& scope;
    /// Imports without context, by the name that they were asked for.
    Dict modules{0};

private:
    /// Absent when the result is the output's text.
    Value run(Output& output);
    std::string missing_newlines(std::string_view text) const;

    Session::Nesting nesting_;
    const Program& program_;
    std::vector<std::string> search_path_;
    Surroundings* outer_;
    std::shared_ptr<void> lifetime_;
    Dict own_variables_{0};
    std::vector<std::pair<std::string, const Program*>> loaded_;
};

/// The names that a template sees beyond its own, and its blocks. A template shares one with those
/// that it extends.
struct Context {
    /// Absent when nothing has the name.
    Value find(const Value& name, Frame& frame) const;
    /// For a template that is included here: `more` over all that this one was given.
    Value locals_with(const Value& more) const;

    Rendering& rendering;
    bool sees_variables = true;
    Value locals;    ///< a dict from the template that includes this one, or none
    Value exported;  ///< a dict of what the top level assigns; none when nothing could read it
    std::vector<const Block*> blocks;  ///< a child's before its parent's
    const Program* parent = nullptr;   ///< named by the template that is running
};

/// Runs a template in its frame, and then each that it extends.
void run_template(const Program& program, Frame& frame);

}  // namespace host
