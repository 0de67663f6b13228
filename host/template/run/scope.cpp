#include "host/template/run/scope.hpp"

#include <algorithm>

#include "host/template/run/rendering.hpp"
#include "host/value/copy_mark.hpp"
#include "host/value/list.hpp"

namespace host {
namespace {

bool holds_templates(const Value& value) {
    return value.is_container() && value.cell()->has_deferred;
}

const Program& compiled(const StoredText& stored) {
    const StoredText::Compiled* known = stored.compiled.load(std::memory_order_acquire);
    if (known == nullptr) {
        auto fresh = std::make_unique<Template>(TemplateText(stored), Form::argument);
        // If another thread was quicker, its template is the one that stays.
        if (stored.compiled.compare_exchange_strong(known, fresh.get())) known = fresh.release();
    }
    return static_cast<const Template*>(known)->program();
}

Value decrypted(Session& session, const StoredText& stored) {
    const Value vault_text = Value::of_text(stored.text);
    std::vector<Pair>& opened = session.caller.opened_vaults;
    for (const auto& [plain, text] : opened) {
        if (text.text() == stored.text) return plain;
    }
    try {
        const Value bytes = session.decrypt(stored.text);
        opened.push_back({Value::of_text(bytes.text()), vault_text});
        return opened.back().key;
    } catch (Error& error) {
        if (stored.source) error.at(TemplateText(stored).place_at(0));
        Value failure = captured_failure(error);
        as_undefined(failure).subject = vault_text;
        return failure;
    }
}

}  // namespace

Value Scope::find(const Value& name) {
    if (const Value* known = known_.find(name)) return *known;
    const auto [stored, is_result] = variables.find(name);
    session.untrusted_reads += is_result ? 1 : 0;
    if (stored.is_absent() && is_of_host && name.text() == "hostvars")
        return session.hosts.opened();
    if (!stored.is_deferred() && !holds_templates(stored)) return stored;

    const size_t impure_calls = session.caller.impure_calls;
    Value value = open(stored);
    // Ansible renders a variable anew for each template that uses it; only chance or I/O can tell.
    if (session.caller.impure_calls == impure_calls && !is_failure(value)) known_.set(name, value);
    return value;
}

Value Scope::open(const Value& stored) {
    if (stored.is_deferred()) return expand(stored);
    if (!holds_templates(stored)) return stored;
    if (stored.is_list()) return open_container(make_list(stored.list().slots(), stored.variant()));
    Value copy = make_dict(0, stored.variant());
    copy.dict().copy_slots(stored.dict());
    return open_container(std::move(copy));
}

Value Scope::all_variables() { return open_container(variables.merged()); }

/// `container` is a fresh copy of stored slots.
Value Scope::open_container(Value container) {
    const auto defer = [](Value& slot) {
        if (holds_templates(slot)) slot = Value::share(Kind::deferred, slot.cell(), slot.variant());
    };
    if (container.is_list()) {
        for (Value& slot : container.list().slots()) defer(slot);
    } else {
        for (Pair& pair : container.dict().slots()) defer(pair.value);
    }
    static_cast<Container*>(container.cell())->expand_with(this);
    return container;
}

Value Scope::expand(const Value& deferred) {
    if (const Cell::Type type = deferred.cell()->type; type != Cell::Type::object) {
        const Kind kind = type == Cell::Type::dict ? Kind::dict : Kind::list;
        return open(Value::share(kind, deferred.cell(), deferred.variant()));
    }
    return capturing_errors([&] {
        if (const auto* stored = object_as<StoredText>(deferred)) return work_out(*stored);
        return object_as<Computed>(deferred)->compute(*this);
    });
}

Value Scope::work_out(const StoredText& stored) {
    if (stored.use != StoredText::Use::render) {
        ++session.untrusted_reads;
        const bool is_vaulted = stored.use == StoredText::Use::decrypt;
        return is_vaulted ? decrypted(session, stored) : Value::of_text(stored.text);
    }
    if (std::find(in_progress_.begin(), in_progress_.end(), &stored) != in_progress_.end()) {
        throw Error("Recursive loop detected: a variable depends on its own value.")
            .quotes_no_value();
    }
    struct Leave {
        ~Leave() { stack.pop_back(); }
        std::vector<const StoredText*>& stack;
    };
    in_progress_.push_back(&stored);
    const Leave leave{in_progress_};
    const Program& program = compiled(stored);
    session.untrusted_reads += program.only_passes_on ? 0 : 1;
    return as_separate_copy(Rendering(*this, program).value());
}

}  // namespace host
