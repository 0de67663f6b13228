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
    [[gnu::always_inline]] void keep(Value value) {
        if (value.is_stored()) kept_.push_back(std::move(value));
    }
    /// The same, and hands it to the plugin.
    [[gnu::always_inline]] void give(Value value, ph_value& out) {
        value.lend(out);
        keep(std::move(value));
    }
    std::exception_ptr failure;
    size_t last_position = 0;  ///< where in its dict a plugin last found a key

private:
    class Activation;
    struct CachedBinding {
        bool serves(const Plugin& called, const Arguments& arguments) const {
            return plugin == &called && binding->fits(arguments);
        }

        const Plugin* plugin;
        std::unique_ptr<Binding> binding;
    };

    Value call_in_new_shape(const Plugin& plugin, const Arguments& arguments);
    /// For a plugin whose flags ask for more than a call.
    Value call_unusual(const Plugin& plugin, const Binding& binding, const Arguments& arguments);
    /// Null unless the plugin takes vault text and its input was written as `!vault`.
    const Value* vault_text_for(const Plugin& plugin, const Arguments& arguments) const;
    Value run(const Plugin& plugin, ph_function function, const Binding& binding,
              const Arguments& arguments);
    /// Gives the undefined value that stopped the running plugin, or throws why it failed.
    Value outcome_of_failure(const Value* improper_result);

    const Plugin* running_ = nullptr;
    size_t depth_ = 0;
    std::vector<Value> kept_;
    std::vector<CachedBinding> bindings_;
};

/// Runs `body`, keeping any exception for the caller, since none may cross the boundary.
template <class Body>
[[gnu::always_inline]] inline bool guarded(ph_call* call, const Body& body) noexcept {
    Caller& caller = *static_cast<Caller*>(call);
    try {
        body(caller);
        return true;
    } catch (...) {
        caller.failure = std::current_exception();
        return false;
    }
}

/// The same for a `body` that gives a value.
template <class Body>
[[gnu::always_inline]] inline bool answer(ph_call* call, ph_value* out, const Body& body) noexcept {
    return guarded(call, [&](Caller& caller) { caller.give(body(caller), *out); });
}

}  // namespace host
