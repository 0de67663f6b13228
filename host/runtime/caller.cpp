#include "host/runtime/caller.hpp"

#include <algorithm>

#include "host/runtime/host_table.hpp"
#include "host/support/limits.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

thread_local const Plugin* innermost_plugin = nullptr;

/// The first undefined argument that keeps the plugin from being called.
[[gnu::always_inline]] inline const Value* blocking_argument(const Plugin& plugin,
                                                             const Arguments& arguments) {
    if (plugin.has(PH_ACCEPTS_UNDEFINED)) {
        // Such a plugin may still choose between arguments that failed, but cannot hide its input's
        // failure.
        const bool input_failed =
            !arguments.positional.empty() && is_failure(arguments.positional[0]);
        return input_failed ? arguments.positional.data() : nullptr;
    }
    return find_undefined(arguments);
}

bool is_proper_result(ph_plugin_type type, const Value& result) {
    if (type == PH_TEST) return result.is_boolean() || result.is_undefined();
    if (type == PH_LOOKUP) return result.is_list() || result.is_undefined();
    return result.kind() < Kind::absent;
}

[[noreturn]] void refuse_result(ph_plugin_type type, const Value& result) {
    if (result.kind() >= Kind::absent) fail("it returned no value");
    fail("it returned {}, not {}", type_name(result), type == PH_TEST ? "a boolean" : "a list");
}

/// Stands in for the function of a plugin that overrides Plugin::run.
bool run_subclass(ph_call* call, const ph_value* arguments, ph_value* result) {
    return answer(call, result, [&](Caller& caller) {
        const size_t count = caller.running().signature.parameters().size();
        return caller.running().run(caller, {reinterpret_cast<const Value*>(arguments), count});
    });
}

}  // namespace

/// One running call. What the plugin was given or made is released when it ends.
class Caller::Activation {
public:
    [[gnu::always_inline]] Activation(Caller& caller, const Plugin& plugin)
        : caller_(caller),
          outer_(std::exchange(caller.running_, &plugin)),
          kept_(caller.kept_.size()) {
        innermost_plugin = &plugin;
        ++caller.depth_;
    }
    [[gnu::always_inline]] ~Activation() {
        while (caller_.kept_.size() != kept_) caller_.kept_.pop_back();
        innermost_plugin = caller_.running_ = outer_;
        --caller_.depth_;
    }

private:
    Caller& caller_;
    const Plugin* outer_;
    size_t kept_;
};

Caller::Caller() : ph_call{&host_table} {}

const Plugin* Caller::running_on_this_thread() { return innermost_plugin; }

Binding Caller::bind(const Plugin& plugin, size_t positional, std::span<const Pair> keywords) {
    try {
        return {plugin.signature, positional, keywords};
    } catch (Error& error) {
        error.blame(plugin.title() + " failed");
        throw;
    }
}

const Value* Caller::vault_text_for(const Plugin& plugin, const Arguments& arguments) const {
    if (!plugin.has(PH_TAKES_VAULT_TEXT) || arguments.positional.empty()) return nullptr;
    const Value& input = arguments.positional[0];
    if (is_failure(input) && as_undefined(input).subject.is_text()) {
        return &as_undefined(input).subject;
    }
    for (const auto& [plain, text] : opened_vaults) {
        if (plain.is_identical(input)) return &text;
    }
    return nullptr;
}

Value Caller::call(const Plugin& plugin, const Arguments& arguments) {
    // `map` and its kin repeat one call, so the binding found last comes first.
    if (!bindings_.empty() && bindings_.front().serves(plugin, arguments)) [[likely]] {
        return call(plugin, *bindings_.front().binding, arguments);
    }
    return call_in_new_shape(plugin, arguments);
}

[[gnu::noinline]] Value Caller::call_in_new_shape(const Plugin& plugin,
                                                  const Arguments& arguments) {
    auto cached = std::find_if(bindings_.begin(), bindings_.end(), [&](const CachedBinding& one) {
        return one.serves(plugin, arguments);
    });
    if (cached == bindings_.end()) {
        // Ansible does not look at the arguments of a call that it skips.
        const Value* undefined = blocking_argument(plugin, arguments);
        if (undefined != nullptr && vault_text_for(plugin, arguments) == nullptr) return *undefined;
        auto binding = std::make_unique<Binding>(
            bind(plugin, arguments.positional.size(), arguments.keywords));
        constexpr size_t most_cached = 64;
        if (bindings_.size() == most_cached) return call(plugin, *binding, arguments);
        cached = bindings_.insert(cached, {&plugin, std::move(binding)});
    }
    std::swap(*cached, bindings_.front());
    return call(plugin, *bindings_.front().binding, arguments);
}

Value Caller::call(const Plugin& plugin, const Binding& binding, const Arguments& arguments) {
    constexpr uint32_t unusual = PH_IMPURE | PH_REVEALS_SECRETS | PH_TAKES_VAULT_TEXT;
    if ((plugin.flags & unusual) != 0 || plugin.function == nullptr) [[unlikely]] {
        return call_unusual(plugin, binding, arguments);
    }
    if (const Value* undefined = blocking_argument(plugin, arguments)) [[unlikely]] {
        return *undefined;
    }
    return run(plugin, plugin.function, binding, arguments);
}

[[gnu::noinline]] Value Caller::call_unusual(const Plugin& plugin, const Binding& binding,
                                             const Arguments& arguments) {
    if (const Value* text = vault_text_for(plugin, arguments)) {
        std::vector<Value> positional(arguments.positional.begin(), arguments.positional.end());
        const Value stored = Value::of_bytes(text->text());
        positional[0] = Value::share(Kind::text, stored.cell(), PH_VAULT_TEXT, stored.extra());
        return call(plugin, binding, {positional, arguments.keywords});
    }
    if (const Value* undefined = blocking_argument(plugin, arguments)) return *undefined;
    impure_calls += plugin.has(PH_IMPURE) ? 1 : 0;
    saw_secret |= plugin.has(PH_REVEALS_SECRETS);
    return run(plugin, plugin.function != nullptr ? plugin.function : run_subclass, binding,
               arguments);
}

[[gnu::always_inline]] inline Value Caller::run(const Plugin& plugin, ph_function function,
                                                const Binding& binding,
                                                const Arguments& arguments) {
    if (depth_ > limits::call_depth) fail("calls are nested more than {} deep", limits::call_depth);
    const Activation activation(*this, plugin);
    const auto* given = reinterpret_cast<const ph_value*>(arguments.positional.data());
    if (!binding.is_direct()) {
        // A parameter list is short: it fits ph_entry::parameters.
        auto* arranged =
            static_cast<ph_value*>(__builtin_alloca(binding.size() * sizeof(ph_value)));
        binding.arrange(arguments, arranged, kept_);
        given = arranged;
    }
    ph_value result{};
    const bool succeeded = function(this, given, &result);
    if (!succeeded || !is_proper_result(plugin.identity.type, Value::view(result))) [[unlikely]] {
        return outcome_of_failure(succeeded ? &Value::view(result) : nullptr);
    }
    return as_result(Value::view(result));
}

Value Caller::outcome_of_failure(const Value* improper_result) {
    try {
        if (improper_result != nullptr) refuse_result(running_->identity.type, *improper_result);
        if (!failure) fail("it gave no reason");
        std::rethrow_exception(std::exchange(failure, nullptr));
    } catch (const UndefinedError& error) {
        return error.value();
    } catch (Error& error) {
        if (!error.is_blamed()) error.blame(running_->title() + " failed");
        throw;
    }
}

}  // namespace host
