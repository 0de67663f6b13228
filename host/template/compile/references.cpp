// Names, members, subscripts and slices.
#include "host/template/compile/compiler.hpp"
#include "host/template/run/loop.hpp"
#include "host/template/run/rendering.hpp"
#include "host/value/access.hpp"

namespace host::compiling {
namespace {

/// Null when none of them has been assigned.
const Value* first_assigned(Frame& frame, const std::vector<Address>& locals) {
    for (const Address address : locals) {
        if (const Value& value = frame[address]; !value.is_absent()) return &value;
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
    Address likeliest() const { return likeliest_; }

    Value read(Frame& frame) const {
        const Value& value = frame[likeliest_];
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

/// owner.name, or owner['name'].
class Selector {
public:
    Selector(const Compiler& compiler, const Node& node, const Value& key)
        : key_(frozen_text(key.text())),
          site_(compiler.site(node)),
          get_(node.kind == Syntax::member ? get_member : get_subscript),
          names_only_items_(find_method(make_dict(), key) == nullptr) {}

    /// Empty for a name such as `items`, which is also a method of dicts.
    std::optional<ItemKey> item_key() const {
        return names_only_items_ ? std::optional(key_) : std::nullopt;
    }

    Value select(const Value& owner) const {
        return site_.produce([&] {
            if (!owner.is_dict() || !names_only_items_) return get_(owner, key_.text());
            const size_t position = key_.position_in(owner.dict());
            if (position != Dict::missing) return owner.dict().at(position);
            return undefined_attribute(owner, key_.text());
        });
    }

private:
    ItemKey key_;
    Site site_;
    Value (*get_)(const Value&, const Value&);
    bool names_only_items_;
};

Expression select(const Compiler& compiler, const Node& node, const Value& key) {
    Selector selector(compiler, node, key);
    Shortcut shortcut;
    if (node[0].kind == Syntax::name) {
        const Reference owner(compiler, node[0]);
        if (const auto field = find_loop_field(key); field && owner.is_loop()) {
            return [loop = owner.likeliest(), field, site = compiler.site(node)](Frame& frame) {
                return site.produce([&] { return read_loop_field(frame[loop], *field); });
            };
        }
        if (const auto item = selector.item_key()) {
            shortcut = {.way = Shortcut::Way::item, .address = owner.likeliest(), .key = *item};
        }
    }
    return {[owner = compiler.expression(node[0]), selector = std::move(selector)](Frame& frame) {
                return selector.select(owner(frame));
            },
            std::move(shortcut)};
}

}  // namespace

Expression Compiler::name(const Node& node) const {
    const Reference reference(*this, node);
    return {[reference](Frame& frame) { return reference.read(frame); },
            {.way = Shortcut::Way::slot, .address = reference.likeliest()}};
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
