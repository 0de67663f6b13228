// What one Evaluator keeps from one template to the next.
#pragma once

#include <unordered_map>

#include "host/runtime/caller.hpp"
#include "host/support/limits.hpp"
#include "host/template/engine.hpp"
#include "host/template/run/host_scopes.hpp"
#include "host/template/run/output.hpp"

namespace host {

class Session {
public:
    explicit Session(Engine& shared) : engine(shared) {}

    /// One call of an Evaluator.
    class Evaluation {
    public:
        explicit Evaluation(Session& session);
        ~Evaluation();

    private:
        Session& session_;
    };

    /// One include, macro call or variable inside another.
    class Nesting {
    public:
        explicit Nesting(Session& session) : session_(session) {
            if (session.depth_ >= limits::call_depth || stack_position() < session.stack_limit_) {
                session.refuse_nesting();
            }
            ++session.depth_;
        }
        ~Nesting() { --session_.depth_; }

    private:
        Session& session_;
    };

    /// As Engine::plugin, without its lock.
    const Plugin& plugin(ph_plugin_type type, std::string_view name);
    /// Compiles each distinct text once. The program lasts until the evaluation ends.
    const Program& compiled(const TemplateText& source, Form form, const Dialect& dialect);

    /// Gives bytes.
    Value decrypt(std::string_view vault_text);
    /// Decrypts the text first if it is vaulted.
    SharedSource open_source(std::string file, std::string text);

    /// Keeps stored values, and so their templates, until the evaluation ends.
    void hold(Value stored) { held_.push_back(std::move(stored)); }
    /// Notes a container that may have come to hold itself, which counting would never free.
    void watch_for_cycle(const Value& container);

    Engine& engine;
    Caller caller;
    Buffer buffer;
    HostScopes hosts{*this};
    uint64_t generation = 0;  ///< the engine's
    /// Counts reads of values that the author of the variables did not write as such.
    size_t untrusted_reads = 0;
    bool withholds_warnings = false;

private:
    struct CachedTemplate {
        Form form;
        Dialect dialect;
        Template compiled;
    };

    static uintptr_t stack_position() {
        return reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
    }
    [[noreturn]] void refuse_nesting() const;

    size_t depth_ = 0;
    uintptr_t stack_limit_ = 0;
    Dict plugins_[PH_CALLBACK + 1] = {Dict(0), Dict(0), Dict(0), Dict(0)};  ///< name to address
    std::unordered_multimap<std::string_view, CachedTemplate> templates_;
    size_t impure_calls_before_ = 0;
    std::vector<Value> held_;
    std::vector<Value> watched_;
    size_t next_sweep_ = 0;
};

}  // namespace host
