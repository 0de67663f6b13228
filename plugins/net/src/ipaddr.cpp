// ipaddr and its shorthands: one query, put to an address or to each of a list.

#include "filters.hpp"
#include "queries.hpp"

namespace net {
namespace {

constexpr int any_version = 0;
constexpr int no_version = -1;
constexpr int nesting_limit = 500;

/// A query, read once however many addresses it is put to.
class Question {
public:
    Question(const Text& query, int version)
        : query_(query), version_(version), named_(find_query(query.view())) {
        if (named_ != nullptr) return;
        within_ = parse_network(query.view());
        if (!within_) index_ = parse_integer(query.view());
    }

    /// False for what is not an address. A list keeps only the answers that say something.
    Value put_to(const Value& input, int depth = 0) const {
        if (input.is_text()) return put_to_text(input);
        if (input.is_list()) return put_to_list(input, depth);
        const bool is_integer = input.is_integer() || input.kind() == PH_BIG_INTEGER;
        return is_integer && input.truth() ? put_to_text(input.str()) : Value(false);
    }

private:
    Value put_to_text(const Value& text) const {
        const auto subject = parse_subject(text.text(), version_);
        if (!subject || (version_ != any_version && version_ != subject->address.version())) {
            return false;
        }
        const Asked asked{*subject, text};
        return named_ != nullptr ? named_(asked) : answer_unnamed(asked);
    }

    Value put_to_list(const Value& list, int depth) const {
        if (depth >= nesting_limit) throw Error("the list contains itself, or is nested too deep");
        const auto items = list.items();
        std::vector<Value> answers;
        answers.reserve(items.size());
        for (const Value& item : items) {
            const Value answer = put_to(item, depth + 1);
            if (answer.is_text() || answer.is_integer() || answer.truth())
                answers.push_back(answer);
        }
        return Value::list(answers);
    }

    Value answer_unnamed(const Asked& asked) const {
        if (within_) return within_->contains(asked) ? asked.as_given() : Value();
        if (!index_ && !parse_real(query_.view())) {
            throw Error(query_.quoted() + " is not a query's name, a network or an index");
        }
        if (asked.is_single()) return normalised(asked);
        const auto place = index_ ? index_->as_index(asked.hostmask().number) : std::nullopt;
        if (!place) return false;
        return spell(Network{asked.address.with(asked.first().number + *place), asked.prefix});
    }

    const Text& query_;
    int version_;
    Answer named_;
    std::optional<Network> within_;
    std::optional<Offset> index_;
};

Value ask(const Value& input, const Text& query, int version) {
    if (!input.is_text() && !is_plain_list(input) && (!input.is_number() || input.is_real())) {
        throw Error("the input must be text, an integer or a list, not " + input.type_name());
    }
    return Question(query, version).put_to(input);
}

int wanted_version(const std::optional<Offset>& version) {
    if (!version) return any_version;
    return version->negative || version->size > 6 ? no_version : static_cast<int>(version->size);
}

}  // namespace

Value ipaddr(const Value& input, const Text& query, std::optional<Offset> version,
             const Value& /*alias*/) {
    return ask(input, query, wanted_version(version));
}

Value ipv4(const Value& input, const Text& query) { return ask(input, query, 4); }

Value ipv6(const Value& input, const Text& query) { return ask(input, query, 6); }

Value ipwrap(const Value& input, const Value& /*query*/) {
    if (input.is_boolean()) return input;
    if (input.is_text()) {
        const auto subject = parse_subject(input.text());
        if (!subject) return input;
        const Asked asked{*subject, input};
        return asked.address.is_ipv4() ? normalised(asked) : wrapped(asked);
    }
    if (!is_plain_list(input)) {
        throw Error("the input must be text or a list, not " + input.type_name());
    }
    const Text query("wrap");
    const Question wrap(query, any_version);
    std::vector<Value> items;
    for (const Value& item : input.items()) {
        const Value answer = wrap.put_to(item);
        items.push_back(answer.truth() ? answer : item);
    }
    return Value::list(items);
}

}  // namespace net
