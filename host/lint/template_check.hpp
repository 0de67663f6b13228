// Checks a template's syntax and the plugins that it names. Nothing is evaluated or loaded.
#pragma once

#include <map>

#include "host/discovery/finder.hpp"
#include "host/lint/findings.hpp"
#include "host/runtime/signature.hpp"
#include "host/template/syntax.hpp"

namespace host::lint {

class TemplateCheck {
public:
    TemplateCheck(Finder finder, Findings& findings)
        : finder_(std::move(finder)), findings_(findings) {}

    Finder& finder() { return finder_; }

    void check_template(const TemplateText& source, Form form, Dialect dialect = {});
    /// A name that stands outside any template, as in `with_items`.
    void check_name(ph_plugin_type type, std::string_view name, const Place& place);

private:
    /// What holds for a name wherever it is used.
    struct Verdict {
        std::vector<Finding> findings;  ///< without their places
        std::string full_name;
        std::optional<Signature> signature;  ///< only a pack's plugin has one
    };

    const Verdict& verdict_on(ph_plugin_type type, std::string_view name);
    Verdict judge(ph_plugin_type type, std::string_view name);

    void walk(const TemplateText& source, const Node& node);
    /// `arguments` come after the input, if the type has one.
    void check_call(const TemplateText& source, ph_plugin_type type, const Node& name,
                    std::span<const Node> arguments, size_t depth = 0);

    Finder finder_;
    Findings& findings_;
    std::map<std::pair<ph_plugin_type, std::string>, Verdict> verdicts_;
};

}  // namespace host::lint
