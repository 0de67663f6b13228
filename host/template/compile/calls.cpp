// Calls of filters, tests, methods, macros and globals.
#include <algorithm>
#include <forward_list>
#include <mutex>

#include "host/template/compile/compiler.hpp"
#include "host/template/run/globals.hpp"
#include "host/template/run/loop.hpp"
#include "host/template/run/ownership.hpp"
#include "host/template/run/session.hpp"
#include "host/value/access.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"

namespace host::compiling {
namespace {

class ArgumentCode {
public:
    ArgumentCode(Compiler compiler, std::span<const Node> nodes, Site site) : site_(site) {
        for (const Node& node : nodes) {
            if (node.kind == Syntax::spread) {
                spread_ = compiler.expression(node[0]);
            } else if (node.kind == Syntax::spread_keys) {
                spread_keys_ = compiler.expression(node[0]);
            } else if (node.kind == Syntax::keyword) {
                compiler.renders_constants &= compiler.program.form == Form::condition;
                written_.emplace_back(node.value);
                written_.push_back(compiler.expression(node[0]));
                ++keyword_count_;
            } else {
                written_.insert(written_.begin() + positional_count_++, compiler.expression(node));
            }
        }
    }

    bool has_fixed_shape() const { return !spread_ && !spread_keys_; }

    /// Evaluates the arguments, and passes them to `use`.
    template <class Use>
    [[gnu::always_inline]] Value pass(Frame& frame, const Use& use) const {
        Slots values(positional_count_ + 2 * keyword_count_);
        for (const Expression& argument : written_) values.add([&] { return argument(frame); });
        Arguments arguments{
            {values.data(), positional_count_},
            {reinterpret_cast<Pair*>(values.data() + positional_count_), keyword_count_}};
        std::unique_ptr<Spread> all;
        if (!has_fixed_shape()) [[unlikely]] {
            all = spread(frame, arguments);
            arguments = {all->positional, all->keywords};
        }
        return use(arguments);
    }

private:
    struct Spread {
        std::vector<Value> positional;
        std::vector<Pair> keywords;
    };

    std::unique_ptr<Spread> spread(Frame& frame, const Arguments& written) const {
        Spread all{{written.positional.begin(), written.positional.end()},
                   {written.keywords.begin(), written.keywords.end()}};
        const Value more = spread_ ? spread_(frame) : make_list();
        const Value named = spread_keys_ ? spread_keys_(frame) : make_dict();
        site_.guard([&] {
            const Value list = elements(more);
            for (const Value& item : list.list().items()) all.positional.push_back(item);
            if (!require_defined(named).is_dict())
                fail("** needs a dict, not {}", type_name(named));
            for (const Pair& pair : named.dict().pairs()) {
                if (!pair.key.is_text())
                    fail("a keyword must be text, not {}", type_name(pair.key));
                for (const Pair& earlier : written.keywords) {
                    if (earlier.key.text() == pair.key.text())
                        fail("{} is given twice", repr(pair.key));
                }
                all.keywords.push_back(pair);
            }
        });
        return std::make_unique<Spread>(std::move(all));
    }

    std::vector<Expression> written_;  ///< the positional ones, then each keyword and its value
    uint32_t positional_count_ = 0;
    uint32_t keyword_count_ = 0;
    Expression spread_;
    Expression spread_keys_;
    Site site_;
};

template <class Action>
[[gnu::always_inline]] inline Value call_at(const Site& site, const Action& action) {
    return capturing_errors([&] { return site.produce(action); });
}

/// One place where a filter or a test is used. Its name and keywords are bound at the first call.
class PluginSite {
public:
    explicit PluginSite(PluginUse use) : use_(std::move(use)) {}

    Value call(Session& session, const Arguments& arguments, bool has_fixed_shape) {
        const Bound* bound = current_.load(std::memory_order_acquire);
        if (bound == nullptr || bound->generation != session.generation) [[unlikely]] {
            return call_unbound(session, arguments, has_fixed_shape);
        }
        return call_at(use_.site, [&] {
            return session.caller.call(bound->plugin, bound->binding, arguments);
        });
    }

private:
    struct Bound {
        uint64_t generation;
        const Plugin& plugin;
        Binding binding;
    };

    Value call_unbound(Session& session, const Arguments& arguments, bool has_fixed_shape) {
        // A name that does not resolve is an error at once, whatever becomes of the result.
        const Plugin& found = use_.site.guard(
            [&]() -> const Plugin& { return session.plugin(use_.type, use_.name.text()); });
        return call_at(use_.site, [&] {
            Value result = session.caller.call(found, arguments);
            // Ansible does not look at the arguments of a call that it skips.
            if (has_fixed_shape && !result.is_undefined()) bind(session, found, arguments);
            return result;
        });
    }

    void bind(const Session& session, const Plugin& found, const Arguments& arguments) {
        const std::lock_guard lock(mutex_);
        auto known = std::find_if(bound_.begin(), bound_.end(), [&](const Bound& bound) {
            return bound.generation == session.generation;
        });
        if (known == bound_.end()) {
            bound_.push_front(
                {session.generation, found,
                 Caller::bind(found, arguments.positional.size(), arguments.keywords)});
            known = bound_.begin();
        }
        current_.store(&*known, std::memory_order_release);
    }

    PluginUse use_;
    std::atomic<const Bound*> current_ = nullptr;
    std::mutex mutex_;
    std::forward_list<Bound> bound_;  ///< an older one may still be in use on another thread
};

Value call_value(const Value& callee, const Arguments& arguments) {
    if (callee.kind() == Kind::object) return callee.object().call(arguments);
    if (!callee.is_undefined()) fail("'{}' object is not callable", type_name(callee));
    return callee;
}

Value call_mutator(Session& session, const Method& method, const Value& self,
                   const Arguments& arguments) {
    const auto may_hold_self = [](const Value& value) {
        return value.is_container() || value.kind() == Kind::object;
    };
    if (arguments.keywords.empty() &&
        std::none_of(arguments.positional.begin(), arguments.positional.end(), may_hold_self)) {
        return call_method(method, self, arguments);
    }
    std::vector<Value> positional;
    std::vector<Pair> keywords;
    for (const Value& value : arguments.positional) positional.push_back(as_argument(value));
    for (const auto& [name, value] : arguments.keywords)
        keywords.push_back({name, as_argument(value)});
    if (self.cell()->writable) session.watch_for_cycle(self);
    return call_method(method, self, {positional, keywords});
}

/// owner.name(...), without making a bound method first.
Expression method_call(const Compiler& compiler, const Node& node, const Method* of_dict) {
    const Node& member = node[0];
    const Site site = compiler.site(member);
    freeze(member.value);
    return [owner = compiler.expression(member[0]), name = member.value, site,
            of_text = find_method(Value::of_text(""), member.value), of_dict,
            code = ArgumentCode(compiler, node.children_from(1), site)](Frame& frame) {
        const Value self = owner(frame);
        return code.pass(frame, [&](const Arguments& arguments) {
            return call_at(site, [&] {
                const Method* method = self.is_text()   ? of_text
                                       : self.is_dict() ? of_dict
                                                        : find_method(self, name);
                if (method == nullptr) return call_value(get_member(self, name), arguments);
                if (const Value* undefined = find_undefined(arguments)) return *undefined;
                return method->mutates ? call_mutator(frame.session, *method, self, arguments)
                                       : method->call(self, arguments);
            });
        });
    };
}

}  // namespace

Expression Compiler::call(const Node& node) const {
    const Node& callee = node[0];
    if (callee.kind == Syntax::member) {
        return method_call(*this, node, find_method(make_dict(), callee.value));
    }
    Compiler terms = *this;
    terms.renders_constants |=
        callee.is_name("lookup") || callee.is_name("query") || callee.is_name("q");
    return [function = expression(callee), site = site(node),
            code = ArgumentCode(terms, node.children_from(1), site(node))](Frame& frame) {
        const Value called = function(frame);
        return code.pass(frame, [&](const Arguments& arguments) {
            return call_at(site, [&] { return call_value(called, arguments); });
        });
    };
}

Expression Compiler::sequence_of_loop(const Node& node) const {
    const bool calls_items = node.kind == Syntax::call && node.children.size() == 1 &&
                             node[0].kind == Syntax::member && node[0].value.text() == "items";
    return calls_items ? owning(method_call(*this, node, &items_for_loop)) : expression(node);
}

Expression Compiler::plugin_call(const Node& node) const {
    const PluginUse use{node.kind == Syntax::test ? PH_TEST : PH_FILTER, node.value, site(node)};
    freeze(use.name);
    ArgumentCode code(*this, node.children, use.site);
    if (!is_conditional) program.needed_plugins.push_back(use);
    return [code = std::move(code), plugin = std::make_unique<PluginSite>(use)](Frame& frame) {
        return code.pass(frame, [&](const Arguments& arguments) {
            return plugin->call(frame.session, arguments, code.has_fixed_shape());
        });
    };
}

}  // namespace host::compiling
