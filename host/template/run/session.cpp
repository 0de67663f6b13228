#include "host/template/run/session.hpp"

#include <algorithm>

#include "host/support/log.hpp"
#include "host/template/run/program.hpp"
#include "host/value/list.hpp"

namespace host {

Session::Evaluation::Evaluation(Session& session) : session_(session) {
    constexpr uintptr_t most_stack = 4 << 20;  // half of what a thread has
    session.stack_limit_ = stack_position() - most_stack;
    session.impure_calls_before_ = session.caller.impure_calls;
    if (session.generation == session.engine.generation()) return;
    session.generation = session.engine.generation();
    for (Dict& known : session.plugins_) known.clear();
    session.hosts.forget_values();
}

Session::Evaluation::~Evaluation() {
    for (const Value& container : session_.watched_) {
        container.is_list() ? container.list().slots().clear() : container.dict().clear();
    }
    session_.watched_.clear();
    session_.held_.clear();
    session_.caller.opened_vaults.clear();
    session_.hosts.end_evaluation();
    // What hostvars worked out from files or chance is not carried into another evaluation.
    if (session_.caller.impure_calls != session_.impure_calls_before_)
        session_.hosts.forget_values();
    constexpr size_t most_kept = 256;
    if (session_.templates_.size() > most_kept) session_.templates_.clear();
}

void Session::refuse_nesting() const {
    throw FatalError(
        fmt::format("Includes, macros and variables are nested more than {} deep.", depth_));
}

const Plugin& Session::plugin(ph_plugin_type type, std::string_view name) {
    if (const Value* known = plugins_[type].find(name)) {
        return *std::bit_cast<const Plugin*>(known->integer());
    }
    const Plugin& found = engine.plugin(type, name);
    plugins_[type].set(name, Value::of_integer(std::bit_cast<int64_t>(&found)));
    return found;
}

const Program& Session::compiled(const TemplateText& source, Form form, const Dialect& dialect) {
    for (auto [at, end] = templates_.equal_range(source.original()); at != end; ++at) {
        const Program& program = at->second.compiled.program();
        if (at->second.form == form && at->second.dialect == dialect &&
            program.source.has_origin_of(source)) {
            return program;
        }
    }
    CachedTemplate fresh{form, dialect, Template(source, form, dialect)};
    const Program& program = fresh.compiled.program();
    templates_.emplace(program.source.original(), std::move(fresh));
    return program;
}

Value Session::decrypt(std::string_view vault_text) {
    for (const std::string& password : engine.vault_passwords()) {
        const Plugin& unvault = plugin(PH_FILTER, "ansible.builtin.unvault");
        const Value arguments[] = {Value::of_text(vault_text), Value::of_text(password)};
        try {
            const Value plain = caller.call(unvault, {arguments, {}});
            return Value::of_bytes(plain.text());
        } catch (const Error&) {
            continue;  // with the next password
        }
    }
    throw Error(
        engine.vault_passwords().empty()
            ? "This is encrypted, and no vault password was given: use --vault-password-file."
            : "Decryption failed: no vault password fits, or the vault text is damaged.")
        .quotes_no_value();
}

SharedSource Session::open_source(std::string file, std::string text) {
    const size_t start = std::min(text.find_first_not_of("\xef\xbb\xbf \t\r\n"), text.size());
    const bool has_header = std::string_view(text).substr(start).starts_with("$ANSIBLE_VAULT;");
    if (has_header && start > 0) {
        log_warning(fmt::format(
            "{} is not decrypted, as a byte order mark or a blank stands before its header.",
            file));
    }
    if (!has_header || start > 0) return make_source(std::move(file), std::move(text));
    try {
        const Value plain = decrypt(text);
        return make_source(std::move(file), std::string(plain.text()), true);
    } catch (Error& error) {
        error.at({std::move(file)});
        throw;
    }
}

void Session::watch_for_cycle(const Value& container) {
    if (!watched_.empty() && watched_.back().cell() == container.cell()) return;
    if (watched_.size() >= next_sweep_) {
        std::sort(watched_.begin(), watched_.end(),
                  [](const Value& a, const Value& b) { return a.cell() < b.cell(); });
        watched_.erase(
            std::unique(watched_.begin(), watched_.end(),
                        [](const Value& a, const Value& b) { return a.cell() == b.cell(); }),
            watched_.end());
        std::erase_if(watched_, [](const Value& value) { return value.cell()->references == 1; });
        next_sweep_ = 2 * watched_.size() + 64;
    }
    watched_.push_back(container);
}

}  // namespace host
