// Names, members, subscripts and slices.
#include "host/template/compile/compiler.hpp"
#include "host/template/run/loop.hpp"
#include "host/template/run/rendering.hpp"
#include "host/value/access.hpp"

namespace host::compiling {
namespace {

Value& slot_at(Frame& frame, Address address) {
    return frame.out(address.levels_out)[address.slot];
}

/// Null when none of them has been assigned.
const Value* first_assigned(Frame& frame, const std::vector<Address>& locals) {
    for (const Address address : locals) {
        if (const Value& value = slot_at(frame, address); !value.is_absent()) return &value;
    }
    return nullptr;
}

Value frozen_text(std::string_view text) {
    Value value = Value::of_text(text);
    freeze(value);
    return value;
}

/// A name in an expression.
class Reference {
public:
    Reference(const Compiler& compiler, const Node& node)
        : where_(compiler.names->find(node.value.text())),
          likeliest_(where_.locals.empty() ? *where_.variable : where_.locals[0]),
          name_(frozen_text(node.value.text())),
          site_(compiler.site(node)) {}

    bool is_loop() const { return where_.is_loop; }
    /// Where the value nearly always is. When that is absent, `read` looks further.
    const Value& peek(Frame& frame) const { return slot_at(frame, likeliest_); }

    Value read(Frame& frame) const {
        const Value& value = peek(frame);
        if (value.is_absent() || value.is_undefined()) [[unlikely]] {
            return site_.produce([&] { return search(frame); });
        }
        return value;
    }

private:
    Value search(Frame& frame) const {
        if (const Value* local = first_assigned(frame, where_.locals)) return *local;
        if (!where_.variable) return undefined_variable(name_);
        Frame& outermost = frame.out(where_.variable->levels_out);
        Value& kept = outermost[where_.variable->slot];
        if (kept.is_absent()) kept = frame.context.find(name_, outermost);
        return kept.is_absent() ? undefined_variable(name_) : kept;
    }

    Whereabouts where_;
    Address likeliest_;
    Value name_;
    Site site_;
};

/// owner.name, or owner['name'], with a short cut for what most are: an item of a dict.
class Selector {
public:
    Selector(const Compiler& compiler, const Node& node, const Value& key)
        : key_(frozen_text(key.text())),
          site_(compiler.site(node)),
          get_(node.kind == Syntax::member ? get_member : get_subscript),
          finds_items_first_(node.kind != Syntax::member || !find_method(make_dict(), key)) {}

    /// Null when the short cut does not apply.
    const Value* find_item(const Value& owner) const {
        if (!owner.is_dict() || !finds_items_first_) return nullptr;
        const Value* item = owner.dict().find(key_);
        return item != nullptr && !item->is_undefined() ? item : nullptr;
    }

    Value select(const Value& owner) const {
        if (const Value* item = find_item(owner)) return *item;
        return site_.produce([&] { return get_(owner, key_); });
    }

private:
    Value key_;
    Site site_;
    Value (*get_)(const Value&, const Value&);
    bool finds_items_first_;
};

Expression select(const Compiler& compiler, const Node& node, const Value& key) {
    Selector selector(compiler, node, key);
    if (node[0].kind != Syntax::name) {
        return [owner = compiler.expression(node[0]), selector = std::move(selector)](
                   Frame& frame) { return selector.select(owner(frame)); };
    }
    Reference owner(compiler, node[0]);
    if (const auto field = find_loop_field(key.text()); field && owner.is_loop()) {
        return [owner = std::move(owner), field, site = compiler.site(node)](Frame& frame) {
            return site.produce([&] { return read_loop_field(owner.peek(frame), *field); });
        };
    }
    return [owner = std::move(owner), selector = std::move(selector)](Frame& frame) {
        if (const Value* item = selector.find_item(owner.peek(frame))) return *item;
        return selector.select(owner.read(frame));
    };
}

}  // namespace

Expression Compiler::name(const Node& node) const {
    return [reference = Reference(*this, node)](Frame& frame) { return reference.read(frame); };
}

Expression Compiler::member(const Node& node) const { return select(*this, node, node.value); }

Expression Compiler::subscript(const Node& node) const {
    const Node& written = node[1];
    if (written.kind == Syntax::constant && written.value.is_text() && !renders_constants) {
        return select(*this, node, written.value);
    }
    return
        [owner = expression(node[0]), key = expression(written), site = site(node)](Frame& frame) {
            const Value container = owner(frame);
            const Value index = key(frame);
            return site.produce([&] { return get_subscript(container, index); });
        };
}

Expression Compiler::slice(const Node& node) const {
    return [owner = expression(node[0]), start = optional_expression(node[1]),
            stop = optional_expression(node[2]), step = optional_expression(node[3]),
            site = site(node)](Frame& frame) {
        const Value parts[] = {owner(frame), start(frame), stop(frame), step(frame)};
        return site.guard([&] { return get_slice(parts[0], parts[1], parts[2], parts[3]); });
    };
}

Expression Compiler::visible_locals() const {
    std::vector<std::pair<Value, std::vector<Address>>> locals;
    for (const std::string_view name : names->visible()) {
        locals.emplace_back(frozen_text(name), names->find(name).locals);
    }
    return [locals = std::move(locals)](Frame& frame) {
        Value dict = make_dict(locals.size());
        for (const auto& [name, addresses] : locals) {
            if (const Value* value = first_assigned(frame, addresses))
                dict.dict().set(name, *value);
        }
        return dict;
    };
}

}  // namespace host::compiling
