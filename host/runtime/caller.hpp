// Calls plugins, and is the host's side of each call. One thread uses a Caller at a time.
#pragma once

#include <exception>
#include <memory>

#include "host/runtime/surroundings.hpp"

namespace host {

class Caller : public ph_call {
public:
    /// Until it has `surroundings`, only plugins that ask nothing of them can be called.
    Caller();
    explicit Caller(Surroundings& around) : Caller() { surroundings = &around; }
    Caller(const Caller&) = delete;

    /// Gives an undefined value when the plugin needed one. Throws an Error that names the plugin
    /// when it fails. A filter's or test's input is the first positional argument.
    Value call(const Plugin& plugin, const Arguments& arguments);
    /// The same, for a call site that keeps its binding.
    Value call(const Plugin& plugin, const Binding& binding, const Arguments& arguments);
    /// Throws an Error that names the plugin when the arguments do not fit.
    static Binding bind(const Plugin& plugin, size_t positional, std::span<const Pair> keywords);

    /// Null between calls. Safe in a signal handler.
    static const Plugin* running_on_this_thread();

    Surroundings* surroundings = nullptr;
    size_t impure_calls = 0;
    bool saw_secret = false;  ///< something was decrypted
    /// What each `!vault` value was decrypted to, and its vault text.
    std::vector<Pair> opened_vaults;

    // For the host's table.
    const Plugin& running() const { return *running_; }
    /// Keeps the value alive until the running plugin returns.
    void keep(Value value) {
        if (value.is_stored()) kept_.push_back(std::move(value));
    }
    /// The same, and hands it to the plugin.
    void give(Value value, ph_value& out) {
        value.lend(out);
        keep(std::move(value));
    }
    std::exception_ptr failure;

private:
    class Activation;
    struct CachedBinding {
        const Plugin* plugin;
        std::unique_ptr<Binding> binding;
    };

    Value run(const Plugin& plugin, const ph_value* arguments);
    /// Null unless the plugin takes vault text and its input was written as `!vault`.
    const Value* vault_text_for(const Plugin& plugin, const Arguments& arguments) const;
    Value call_with_vault_text(const Plugin& plugin, const Arguments& arguments, const Value& text);
    [[noreturn]] void throw_failure();

    const Plugin* running_ = nullptr;
    size_t depth_ = 0;
    std::vector<Value> kept_;
    std::vector<CachedBinding> bindings_;
};

}  // namespace host
