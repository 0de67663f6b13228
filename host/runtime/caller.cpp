#include "host/runtime/caller.hpp"

#include "host/runtime/host_table.hpp"
#include "host/support/limits.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

thread_local const Plugin* innermost_plugin = nullptr;

/// The first undefined argument that keeps the plugin from being called.
const Value* blocking_argument(const Plugin& plugin, const Arguments& arguments) {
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
    if (result.is_undefined()) return true;
    if (type == PH_TEST) return result.is_boolean();
    return type == PH_LOOKUP ? result.is_list() : result.kind() < Kind::absent;
}

[[noreturn]] void refuse_result(ph_plugin_type type, const Value& result) {
    if (result.kind() >= Kind::absent) fail("it returned no value");
    fail("it returned {}, not {}", type_name(result), type == PH_TEST ? "a boolean" : "a list");
}

}  // namespace

/// One running call. What the plugin was given or made is released when it ends.
class Caller::Activation {
public:
    Activation(Caller& caller, const Plugin& plugin)
        : caller_(caller),
          outer_(std::exchange(caller.running_, &plugin)),
          kept_(caller.kept_.size()) {
        innermost_plugin = &plugin;
        ++caller.depth_;
    }
    ~Activation() {
        while (caller_.kept_.size() > kept_) caller_.kept_.pop_back();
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

inline const Value* Caller::vault_text_for(const Plugin& plugin, const Arguments& arguments) const {
    if (!plugin.has(PH_TAKES_VAULT_TEXT) || arguments.positional.empty()) [[likely]] {
        return nullptr;
    }
    const Value& input = arguments.positional[0];
    if (is_failure(input) && as_undefined(input).subject.is_text()) {
        return &as_undefined(input).subject;
    }
    for (const auto& [plain, text] : opened_vaults) {
        if (plain.is_identical(input)) return &text;
    }
    return nullptr;
}

Value Caller::call_with_vault_text(const Plugin& plugin, const Arguments& arguments,
                                   const Value& text) {
    std::vector<Value> positional(arguments.positional.begin(), arguments.positional.end());
    const Value stored = Value::of_bytes(text.text());
    positional[0] = Value::share(Kind::text, stored.cell(), PH_VAULT_TEXT, stored.extra());
    return call(plugin, {positional, arguments.keywords});
}

Value Caller::call(const Plugin& plugin, const Arguments& arguments) {
    if (const Value* text = vault_text_for(plugin, arguments)) {
        return call_with_vault_text(plugin, arguments, *text);
    }
    // `map` and its kin repeat one call, so the binding found last is tried first.
    for (CachedBinding& cached : bindings_) {
        if (cached.plugin != &plugin || !cached.binding->fits(arguments)) continue;
        if (&cached != bindings_.data()) std::swap(cached, bindings_.front());
        return call(plugin, *bindings_.front().binding, arguments);
    }
    if (const Value* undefined = blocking_argument(plugin, arguments)) return *undefined;
    constexpr size_t most_cached = 64;
    auto binding =
        std::make_unique<Binding>(bind(plugin, arguments.positional.size(), arguments.keywords));
    if (bindings_.size() == most_cached) return call(plugin, *binding, arguments);
    bindings_.push_back({&plugin, std::move(binding)});
    return call(plugin, *bindings_.back().binding, arguments);
}

Value Caller::call(const Plugin& plugin, const Binding& binding, const Arguments& arguments) {
    if (const Value* text = vault_text_for(plugin, arguments)) {
        return call_with_vault_text(plugin, arguments, *text);
    }
    if (const Value* undefined = blocking_argument(plugin, arguments)) [[unlikely]] {
        return *undefined;
    }
    if (depth_ > limits::call_depth) fail("calls are nested more than {} deep", limits::call_depth);
    impure_calls += plugin.has(PH_IMPURE) ? 1 : 0;
    saw_secret |= plugin.has(PH_REVEALS_SECRETS);

    const Activation activation(*this, plugin);
    if (binding.is_direct()) {
        return run(plugin, reinterpret_cast<const ph_value*>(arguments.positional.data()));
    }
    // A parameter list is short: it fits ph_entry::parameters.
    auto* arranged = static_cast<ph_value*>(__builtin_alloca(binding.size() * sizeof(ph_value)));
    binding.arrange(arguments, arranged, kept_);
    return run(plugin, arranged);
}

[[gnu::always_inline]] inline Value Caller::run(const Plugin& plugin, const ph_value* arguments) {
    try {
        ph_value result{};
        if (plugin.function == nullptr) [[unlikely]] {
            const size_t count = plugin.signature.parameters().size();
            give(plugin.run(*this, {reinterpret_cast<const Value*>(arguments), count}), result);
        } else if (!plugin.function(this, arguments, &result)) {
            throw_failure();
        }
        if (!is_proper_result(plugin.identity.type, Value::view(result))) [[unlikely]] {
            refuse_result(plugin.identity.type, Value::view(result));
        }
        return as_result(Value::view(result));
    } catch (const UndefinedError& error) {
        return error.value();
    } catch (Error& error) {
        if (!error.is_blamed()) error.blame(plugin.title() + " failed");
        throw;
    }
}

void Caller::throw_failure() {
    if (!failure) fail("it gave no reason");
    std::rethrow_exception(std::exchange(failure, nullptr));
}

}  // namespace host
