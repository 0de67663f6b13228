// How a plugin fails, and how it reaches the call that it is serving.
#pragma once

#include <plugin_host/abi.h>

#include <exception>
#include <string>
#include <string_view>
#include <utility>

namespace plugin_host {

/// Throw this, or any std::exception. The host adds the plugin's name and the place in the source.
class Error : public std::exception {
public:
    explicit Error(std::string message) : message_(std::move(message)) {}
    const char* what() const noexcept override { return message_.c_str(); }

private:
    std::string message_;
};

/// A service of the host failed, and the host knows why. Let it pass, or catch it and `recover()`.
struct HostFailure {};

namespace detail {

inline thread_local ph_call* current_call = nullptr;

[[noreturn, gnu::cold, gnu::noinline]] inline void throw_host_failure() { throw HostFailure(); }

/// Calls a member of the host's table for the current call.
template <auto service, class... Arguments>
void ask(Arguments... arguments) {
    ph_call* call = current_call;
    if (!(call->host->*service)(call, arguments...)) throw_host_failure();
}

inline ph_string abi_string(std::string_view text) { return {text.data(), text.size()}; }

}  // namespace detail

inline void warn(std::string_view message) {
    detail::current_call->host->warn(detail::current_call, detail::abi_string(message));
}

}  // namespace plugin_host
