// Turns ordinary typed functions into a pack's tables.
//
//     int to_cidr(std::string_view mask);
//     std::vector<std::string> to_haproxy_backend(plugin_host::List hosts, int port);
//
//     PLUGIN_HOST_FILTERS(
//         filter<to_cidr>("to_cidr"),
//         filter<to_haproxy_backend>("to_haproxy_backend", arg("port") = 8080));
//
// Each parameter after the first has an `arg`. convert.hpp lists the types that may be used.
#pragma once

#include <plugin_host/convert.hpp>
#include <plugin_host/parameters.hpp>
#include <plugin_host/services.hpp>

namespace plugin_host {

/// One plugin in a table. abi.h explains the flags.
struct Entry {
    constexpr Entry impure() const { return with(PH_IMPURE); }
    constexpr Entry accepts_undefined() const { return with(PH_ACCEPTS_UNDEFINED); }
    constexpr Entry reveals_secrets() const { return with(PH_REVEALS_SECRETS); }
    constexpr Entry takes_vault_text() const { return with(PH_TAKES_VAULT_TEXT); }
    constexpr Entry writes_stdout() const { return with(PH_WRITES_STDOUT); }
    /// The same plugin under another name.
    constexpr Entry named(std::string_view name) const {
        if (name.empty() || name.size() >= PH_NAME_SIZE) {
            detail::invalid_table("a plugin's name has 1 to 63 bytes");
        }
        Entry entry = *this;
        for (size_t i = 0; i < PH_NAME_SIZE; ++i) entry.raw.name[i] = i < name.size() ? name[i] : 0;
        return entry;
    }
    constexpr Entry with(ph_flags flag) const {
        Entry entry = *this;
        entry.raw.flags |= flag;
        return entry;
    }

    ph_entry raw{};
};

namespace detail {

/// Runs `body` as the current call. No exception gets past it.
template <class Body>
[[gnu::always_inline]] inline bool serve(ph_call* call, const Body& body) noexcept {
    ph_call*& current = current_call;
    ph_call* const outer = std::exchange(current, call);
    bool succeeded = false;
    try {
        succeeded = body();
    } catch (const HostFailure&) {  // the host has the reason already
    } catch (const std::exception& error) {
        call->host->fail(call, abi_string(error.what()));
    } catch (...) {
        call->host->fail(call, abi_string("it threw something that is not a std::exception"));
    }
    current = outer;
    return succeeded;
}

template <class T>
bool admit(ph_call* call, const Value* arguments, size_t index) {
    if (Convert<T>::accepts(arguments[index])) return true;
    call->host->reject(call, index, &arguments[index].raw(), abi_string(Convert<T>::expected));
    return false;
}

template <class T>
inline constexpr std::string_view stars = std::is_same_v<T, Rest>       ? "*"
                                          : std::is_same_v<T, Keywords> ? "**"
                                                                        : "";

template <auto function, class R, class... Parameters>
struct Adapter {
    using Result = R;

    template <size_t... index>
    static bool apply(ph_call* call, const Value* arguments, ph_value* result,
                      std::index_sequence<index...> /*indices*/) {
        if (!(admit<Parameters>(call, arguments, index) && ...)) return false;
        if constexpr (std::is_void_v<R>) {
            function(Convert<Parameters>::from(arguments[index])...);
        } else {
            copy_words(*result,
                       to_value(function(Convert<Parameters>::from(arguments[index])...)).raw());
        }
        return true;
    }

    static bool invoke(ph_call* call, const ph_value* arguments, ph_value* result) {
        return serve(call, [=] {
            return apply(call, reinterpret_cast<const Value*>(arguments), result,
                         std::index_sequence_for<Parameters...>());
        });
    }

    template <class... Args>
    static consteval Entry entry(std::string_view name, const Args&... args) {
        static_assert(sizeof...(Args) == sizeof...(Parameters),
                      "give each parameter after the first an arg(\"name\")");
        FixedText<PH_PARAMETERS_SIZE> list;
        ((list.add(list.size > 0 ? "," : ""), list.add(stars<Parameters>),
          list.add(args.spelled())),
         ...);
        Entry made;
        for (size_t i = 0; i < list.size; ++i) made.raw.parameters[i] = list.data[i];
        made.raw.function = invoke;
        return made.named(name);
    }
};

template <auto function, class R, class... Parameters>
Adapter<function, R, std::remove_cvref_t<Parameters>...> adapt(R (*)(Parameters...));

template <auto function>
using AdapterOf = decltype(adapt<function>(function));

template <size_t count>
struct Table {
    ph_table_header header;
    ph_entry entries[count];
};

template <class... Entries>
consteval Table<sizeof...(Entries)> make_table(const Entries&... entries) {
    const std::string_view names[] = {entries.raw.name...};
    for (size_t i = 0; i < sizeof...(Entries); ++i) {
        for (size_t j = 0; j < i; ++j) {
            if (names[i] == names[j]) invalid_table("two plugins have one name");
        }
    }
    return {PH_TABLE_HEADER(sizeof...(Entries)), {entries.raw...}};
}

}  // namespace detail

/// The function's first parameter is the filter's input.
template <auto function, class... Args>
consteval Entry filter(std::string_view name, const Args&... args) {
    return detail::AdapterOf<function>::entry(name, arg("_input"), args...);
}

/// Returns bool, or a Value that is a boolean or undefined.
template <auto function, class... Args>
consteval Entry test(std::string_view name, const Args&... args) {
    using Result = typename detail::AdapterOf<function>::Result;
    static_assert(std::is_same_v<Result, bool> || std::is_same_v<Result, Value>,
                  "a test returns bool");
    return filter<function>(name, args...);
}

/// The first parameter is usually `Rest`, for the terms. Returns a list.
template <auto function, class... Args>
consteval Entry lookup(std::string_view name, const Args&... args) {
    return detail::AdapterOf<function>::entry(name, arg("_terms"), args...).impure();
}

/// void on_event(std::string_view event, Dict data)
template <auto function>
consteval Entry callback(std::string_view name) {
    return detail::AdapterOf<function>::entry(name, arg("_event"), arg("_data")).impure();
}

}  // namespace plugin_host

#define PLUGIN_HOST_TABLE(symbol, ...)                       \
    extern "C" PH_EXPORT constexpr auto symbol = [] {        \
        using plugin_host::absent, plugin_host::arg;         \
        using plugin_host::json, plugin_host::none;          \
        using plugin_host::filter, plugin_host::test;        \
        using plugin_host::lookup, plugin_host::callback;    \
        return plugin_host::detail::make_table(__VA_ARGS__); \
    }()
#define PLUGIN_HOST_FILTERS(...) PLUGIN_HOST_TABLE(FilterModule, __VA_ARGS__)
#define PLUGIN_HOST_TESTS(...) PLUGIN_HOST_TABLE(TestModule, __VA_ARGS__)
#define PLUGIN_HOST_LOOKUPS(...) PLUGIN_HOST_TABLE(LookupModule, __VA_ARGS__)
#define PLUGIN_HOST_CALLBACKS(...) PLUGIN_HOST_TABLE(CallbackModule, __VA_ARGS__)
