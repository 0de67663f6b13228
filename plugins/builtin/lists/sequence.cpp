// The ends of a sequence, and folding it into one value.
#include <cmath>

#include "plugins/builtin/common/limits.hpp"
#include "plugins/builtin/lists/filters.hpp"
#include "plugins/builtin/lists/keys.hpp"

namespace builtin {
namespace {

/// Leaves the other items of a list unrendered.
Value item_at(const Value& input, size_t index) {
    return is_ordered_list(input) ? input.find(index) : input.items()[index];
}

/// Python's sum(). Each step takes the terms at the front that it has a quick way for.
class Total {
public:
    Total(const Value& start, std::span<const Value> terms) : total_(start), terms_(terms) {}

    Value compute() {
        if (total_.is_integer()) {
            add_integers();
            if (!terms_.empty()) add_next();
        }
        if (total_.is_real()) add_reals();
        if (is_plain_list(total_)) add_lists();
        while (!terms_.empty()) add_next();
        return total_;
    }

private:
    static bool is_small_integer(const Value& term) {
        return term.is_integer() || term.is_boolean();
    }
    void advance() { terms_ = terms_.subspan(1); }

    void add_next() {
        total_ = total_.operate(PH_ADD, terms_.front());
        advance();
    }
    void add_integers() {
        int64_t total = total_.integer();
        for (int64_t next = 0; !terms_.empty() && is_small_integer(terms_.front()); advance()) {
            if (__builtin_add_overflow(total, terms_.front().integer(), &next)) break;
            total = next;
        }
        total_ = total;
    }
    /// Neumaier's compensated summation, which Python applies to the floats alone.
    void add_reals() {
        double total = total_.real();
        double lost = 0;
        for (; !terms_.empty(); advance()) {
            if (is_small_integer(terms_.front())) {
                total += static_cast<double>(terms_.front().integer());
                continue;
            }
            if (!terms_.front().is_real()) break;
            const double term = terms_.front().real();
            const double next = total + term;
            lost += std::abs(total) >= std::abs(term) ? total - next + term : term - next + total;
            total = next;
        }
        total_ = lost != 0 && std::isfinite(lost) ? total + lost : total;
    }
    void add_lists() {
        const auto start = total_.items();
        Values total(start.begin(), start.end());
        for (; !terms_.empty() && is_plain_list(terms_.front()); advance()) {
            const auto items = terms_.front().items();
            check_item_count(total.size() + items.size());
            total.insert(total.end(), items.begin(), items.end());
        }
        total_ = Value::list(total);
    }

    Value total_;
    std::span<const Value> terms_;
};

}  // namespace

Value first(const Value& input) {
    if (input.length() == 0) return Value::undefined("No first item, sequence was empty.");
    return item_at(input, 0);
}

Value last(const Value& input) {
    if (input.variant() == PH_SET) throw Error("a set has no last item");
    const size_t size = input.length();
    if (size == 0) return Value::undefined("No last item, sequence was empty.");
    return input.is_text() ? input.subscript(-1) : item_at(input, size - 1);
}

Value reverse(const Value& input) {
    const auto items = as<Iterable>(input, "the input");
    if (!input.is_text()) return Value::list(Values(items.rbegin(), items.rend()));
    std::string text;
    std::for_each(items.rbegin(), items.rend(), [&](const Value& c) { text += c.text(); });
    return input.variant() == PH_MARKUP ? Value::markup(text) : Value(text);
}

Value join(const Iterable& items, const Printed& separator, const Value& attribute) {
    const AttributePath path(attribute);
    std::string text;
    text.reserve(items.size() * sizeof(Value));
    for (const Value& item : items) {
        if (&item != items.data()) text += separator.text();
        const Value part = path.follow(item).str();
        text += part.text();
        check_text_size(text.size());
    }
    return text;
}

Value sum(const Iterable& items, const Value& attribute, const Value& start) {
    if (start.is_text() || start.is_bytes()) throw Error("start must not be text: use `join`");
    if (attribute.is_none()) return Total(start, items).compute();
    const AttributePath path(attribute);
    Values terms;
    terms.reserve(items.size());
    for (const Value& item : items) terms.push_back(path.require(item));
    return Total(start, terms).compute();
}

}  // namespace builtin
