// Filters that cut lists up, flatten them, or draw tuples from them.
#include <cmath>
#include <numeric>

#include "plugins/builtin/common/flatten.hpp"
#include "plugins/builtin/lists/filters.hpp"

namespace builtin {
namespace {

using Columns = std::vector<std::span<const Value>>;

Columns columns_of(const Iterable& items, const Rest& others) {
    Columns columns{items};
    for (const Value& other : others) columns.push_back(as<Iterable>(other, "each argument"));
    return columns;
}

/// The lengths of the shortest and the longest.
std::pair<size_t, size_t> length_range(const Columns& columns) {
    const auto [shortest, longest] = std::minmax_element(
        columns.begin(), columns.end(), [](auto a, auto b) { return a.size() < b.size(); });
    return {shortest->size(), longest->size()};
}

/// Collects tuples of one width. Their number is known, and checked, before the first is made.
class Tuples {
public:
    Tuples(double count, size_t width) {
        check_item_count(count * static_cast<double>(width));
        tuples_.reserve(static_cast<size_t>(count));
        cells_.resize(width);
    }
    template <class Cell>
    void add(Cell cell_at) {
        for (size_t column = 0; column < cells_.size(); ++column) cells_[column] = cell_at(column);
        tuples_.push_back(Value::list(cells_, PH_TUPLE));
    }
    Values take() { return std::move(tuples_); }

private:
    Values cells_;
    Values tuples_;
};

Values side_by_side(const Columns& columns, size_t count, const Value& filler) {
    Tuples tuples(count, columns.size());
    for (size_t row = 0; row < count; ++row) {
        tuples.add([&](size_t at) { return row < columns[at].size() ? columns[at][row] : filler; });
    }
    return tuples.take();
}

std::vector<size_t> counting_up(size_t count) {
    std::vector<size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

Value padded(std::span<const Value> items, size_t size, const Value& filler) {
    check_item_count(size);
    Values all(items.begin(), items.end());
    all.resize(size, filler);
    return Value::list(all);
}

}  // namespace

/// A batch ends when its length equals `size`, so a size that no length equals makes one batch.
Values batch(const Iterable& items, const Value& size, const Value& filler) {
    Values batches;
    size_t start = 0;
    for (size_t end = 0; end < items.size(); ++end) {
        if (Value(end - start) != size) continue;
        batches.push_back(Value::list(items.subspan(start, end - start)));
        start = end;
    }
    const auto rest = items.subspan(start);
    if (rest.empty()) return batches;
    const bool pad = !filler.is_none() && Value(rest.size()) < size;
    batches.push_back(pad ? padded(rest, as<size_t>(size, "linecount"), filler)
                          : Value::list(rest));
    return batches;
}

Values slice(const Iterable& items, int64_t count, const Value& filler) {
    if (count == 0) throw Error("slices must not be 0");
    check_item_count(count);
    Values slices;
    std::span<const Value> rest = items;
    for (int64_t number = 0; number < count; ++number) {
        const bool has_extra = std::cmp_less(number, items.size() % count);
        const auto part = rest.first(items.size() / count + (has_extra ? 1 : 0));
        rest = rest.subspan(part.size());
        slices.push_back(has_extra || filler.is_none() ? Value::list(part)
                                                       : padded(part, part.size() + 1, filler));
    }
    return slices;
}

Values flatten(const Iterable& items, const Value& levels, Truthy skip_nulls) {
    Values flat;
    flat.reserve(items.size());
    flatten_into(flat, items, levels, skip_nulls);
    return flat;
}

Values zip(const Iterable& items, const Rest& others, Truthy strict) {
    const Columns columns = columns_of(items, others);
    const auto [shortest, longest] = length_range(columns);
    if (strict && shortest != longest) throw Error("with strict, the lists must have one length");
    return side_by_side(columns, shortest, {});
}

Values zip_longest(const Iterable& items, const Rest& others, const Value& filler) {
    const Columns columns = columns_of(items, others);
    return side_by_side(columns, length_range(columns).second, filler);
}

Values product(const Iterable& items, const Rest& others, size_t repeat) {
    if (repeat == 0) return {Value::tuple({})};
    const Columns columns = columns_of(items, others);
    if (length_range(columns).first == 0) return {};
    check_item_count(repeat);
    double count = 1;
    for (const auto column : columns) count *= std::pow(column.size(), repeat);
    Tuples tuples(count, columns.size() * repeat);
    const auto column_at = [&](size_t at) { return columns[at % columns.size()]; };
    std::vector<size_t> chosen(columns.size() * repeat);
    for (size_t turning = 1; turning > 0;) {
        tuples.add([&](size_t at) { return column_at(at)[chosen[at]]; });
        for (turning = chosen.size(); turning > 0; --turning) {
            if (++chosen[turning - 1] < column_at(turning - 1).size()) break;
            chosen[turning - 1] = 0;
        }
    }
    return tuples.take();
}

Values permutations(const Iterable& items, std::optional<size_t> size) {
    const size_t width = size.value_or(items.size());
    if (width > items.size()) return {};
    double count = 1;
    for (size_t taken = 0; taken < width; ++taken)
        count *= static_cast<double>(items.size() - taken);
    Tuples tuples(count, width);
    auto chosen = counting_up(items.size());
    do {
        tuples.add([&](size_t at) { return items[chosen[at]]; });
        // With the unused ones in descending order, the next permutation changes a used one.
        std::reverse(chosen.begin() + width, chosen.end());
    } while (std::next_permutation(chosen.begin(), chosen.end()));
    return tuples.take();
}

Values combinations(const Iterable& items, size_t size) {
    if (size > items.size()) return {};
    const size_t spare = items.size() - size;
    double count = 1;
    for (size_t taken = 1; taken <= size; ++taken) count = count * (spare + taken) / taken;
    Tuples tuples(count, size);
    auto chosen = counting_up(size);
    while (true) {
        tuples.add([&](size_t at) { return items[chosen[at]]; });
        size_t turning = size;
        while (turning > 0 && chosen[turning - 1] == spare + turning - 1) --turning;
        if (turning == 0) return tuples.take();
        std::iota(chosen.begin() + turning - 1, chosen.end(), chosen[turning - 1] + 1);
    }
}

}  // namespace builtin
