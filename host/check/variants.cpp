#include "host/check/variants.hpp"

#include <algorithm>

#include "host/value/access.hpp"
#include "host/value/arithmetic.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host::check {
namespace {

using Values = std::vector<Value>;

/// Edits go no further into a long text or list.
constexpr size_t most_edited = 40;

bool is_whole(const Value& value) {
    return value.is_integer() || value.kind() == Kind::big_integer;
}

/// A text's characters, a list's items or a dict's keys.
Values parts_of(const Value& value) {
    const Value parts = elements(value);
    return {parts.list().items().begin(), parts.list().items().end()};
}

/// A value like `whole`, made of those parts.
Value from_parts(const Value& whole, const Values& parts) {
    if (whole.is_list()) return make_list(parts, is_tuple(whole) ? PH_TUPLE : PH_PLAIN);
    if (whole.is_text()) {
        std::string text;
        for (const Value& part : parts) text += part.text();
        return Value::of_text(text);
    }
    Value dict = make_dict();
    for (const Value& key : parts) dict.dict().set(key, *whole.dict().find(key));
    return dict;
}

/// With `count` parts from `start` on replaced.
Value spliced(const Value& whole, size_t start, size_t count, const Values& replacement = {}) {
    Values parts = parts_of(whole);
    const auto first = parts.begin() + static_cast<ptrdiff_t>(start);
    const auto last = first + static_cast<ptrdiff_t>(std::min(count, parts.size() - start));
    parts.insert(parts.erase(first, last), replacement.begin(), replacement.end());
    return from_parts(whole, parts);
}

/// Adds the container once for each variant of each of its items.
void vary_items(const Value& container, Values (*vary)(const Value&), Values& out) {
    const Values parts = parts_of(container);
    for (size_t i = 0; i < std::min(parts.size(), most_edited); ++i) {
        const Value& item = container.is_list() ? parts[i] : *container.dict().find(parts[i]);
        for (const Value& variant : vary(item)) {
            if (container.is_list()) {
                out.push_back(spliced(container, i, 1, {variant}));
            } else {
                out.emplace_back(from_parts(container, parts)).dict().set(parts[i], variant);
            }
        }
    }
}

/// Puts numbers at which code tends to change course in place of each run of digits, and of all.
void edit_numbers(std::string_view text, Values& out) {
    constexpr std::string_view digits = "0123456789";
    for (const char* number : {"0", "1", "32", "128", "254", "255", "256", "65536"}) {
        std::string all_replaced;
        size_t end = 0;
        for (size_t start = 0; (start = text.find_first_of(digits, end)) != text.npos;) {
            all_replaced.append(text.substr(end, start - end)).append(number);
            end = std::min(text.find_first_not_of(digits, start), text.size());
            out.push_back(Value::of_text(std::string(text).replace(start, end - start, number)));
        }
        if (end > 0) out.push_back(Value::of_text(all_replaced.append(text.substr(end))));
    }
}

void edit_text(const Value& text, Values& out) {
    constexpr std::string_view inserted[] = {"0", "1", "9", "a", "Z", " ",
                                             "-", "_", ".", "é", "\n"};
    const size_t size = length(text);
    for (size_t at = 0; at <= std::min(size, most_edited); ++at) {
        for (const std::string_view letter : inserted) {
            out.push_back(spliced(text, at, 0, {Value::of_text(letter)}));
            if (at < size) out.push_back(spliced(text, at, 1, {Value::of_text(letter)}));
        }
    }
}

}  // namespace

Values smaller_than(const Value& value) {
    const Value zero = Value::of_integer(0);
    if (is_whole(value)) {
        if (value.is_identical(zero)) return {};
        if (!value.is_integer())
            return {zero, calculate(PH_FLOOR_DIVIDE, value, Value::of_integer(2))};
        const int64_t number = value.integer();
        Values out;
        for (int64_t step = number; step != 0; step /= 2)
            out.push_back(Value::of_integer(number - step));
        return out;
    }
    if (value.is_real() && value.real() != 0) return {Value::of_real(0)};
    if (!value.is_text() && !value.is_container()) return {};

    Values out;
    const size_t size = length(value);
    for (size_t count = size; count > 0; count /= 2) {
        for (size_t start = 0; start < std::min(size, count * most_edited); start += count) {
            out.push_back(spliced(value, start, count));
        }
    }
    if (value.is_container()) vary_items(value, smaller_than, out);
    return out;
}

Values near_to(const Value& value) {
    Values out;
    if (value.is_boolean()) {
        out.push_back(Value::of_boolean(value.integer() == 0));
    } else if (value.is_number()) {
        for (const int64_t step : {1, -1, 10, 100, 100'000}) {
            out.push_back(calculate(PH_ADD, value, Value::of_integer(step)));
        }
        out.push_back(negate(value));
    } else if (value.is_text()) {
        if (value.text().size() <= most_edited) edit_numbers(value.text(), out);
        edit_text(value, out);
    } else if (value.is_container()) {
        Values parts = parts_of(value);
        if (value.is_list()) out.push_back(spliced(value, 0, 0, parts));
        std::reverse(parts.begin(), parts.end());
        out.push_back(from_parts(value, parts));
        vary_items(value, near_to, out);
    }
    return out;
}

bool is_shaped_like(const Value& value, const Value& model) {
    if (value.kind() != model.kind()) return is_whole(value) && is_whole(model);
    if (value.is_dict()) {
        const std::span<const Pair> pairs = value.dict().pairs();
        return std::all_of(pairs.begin(), pairs.end(), [&](const Pair& pair) {
            const Value* counterpart = model.dict().find(pair.key);
            return counterpart == nullptr || is_shaped_like(pair.value, *counterpart);
        });
    }
    if (!value.is_list() || model.list().size() == 0) return true;
    const std::span<const Value> items = value.list().items();
    const std::span<const Value> models = model.list().items();
    return std::all_of(items.begin(), items.end(), [&](const Value& item) {
        return std::any_of(models.begin(), models.end(),
                           [&](const Value& each) { return is_shaped_like(item, each); });
    });
}

}  // namespace host::check
