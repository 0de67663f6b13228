#include "host/value/value.hpp"

#include <algorithm>
#include <vector>

#include "host/support/limits.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/object.hpp"

namespace host {
namespace {

[[gnu::noinline]] Value store_string(Kind kind, std::string_view string, ph_variant variant) {
    check_text_size(string.size());
    auto* cell = new (::operator new(sizeof(Cell) + string.size())) Cell(Cell::Type::string);
    cell->string_size = string.size() <= UINT8_MAX ? static_cast<uint8_t>(string.size()) : 0;
    string.copy(reinterpret_cast<char*>(cell) + sizeof(Cell), string.size());
    return Value::adopt(kind, cell, variant, static_cast<int32_t>(string.size()));
}

template <class Word>
uint64_t load(const char* bytes) {
    Word word;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

void free_string(Cell* cell) {
    if (cell->string_size == 0) return ::operator delete(cell);
    ::operator delete(cell, sizeof(Cell) + cell->string_size);
}

[[gnu::always_inline]] inline void free_container(Cell* cell) {
    switch (cell->type) {
        case Cell::Type::list: delete static_cast<List*>(cell); break;
        case Cell::Type::range: delete static_cast<Range*>(cell); break;
        case Cell::Type::dict: delete static_cast<Dict*>(cell); break;
        default: delete static_cast<Object*>(cell);
    }
}

/// A template can nest lists without end. Past some depth, cells wait for the outermost call.
struct Destruction {
    [[gnu::cold]] void postpone(Cell* cell) {
        if (waiting == nullptr) waiting = new std::vector<Cell*>;
        waiting->push_back(cell);
    }
    [[gnu::cold]] void free_waiting() {
        while (!waiting->empty()) {
            Cell* next = waiting->back();
            waiting->pop_back();
            free_container(next);
        }
        delete std::exchange(waiting, nullptr);
    }

    static constexpr int deepest = 200;
    int depth = 0;
    std::vector<Cell*>* waiting = nullptr;
};

thread_local bool freezes_for_good = false;

/// Gives whether the value is or holds a deferred one.
bool freeze_at(const Value& value, size_t depth) {
    if (!value.is_stored()) return false;
    Cell& cell = *value.cell();
    if (!cell.frozen) {
        const auto freeze_slot = [&](const Value& slot) {
            if (freeze_at(slot, deeper(depth))) cell.has_deferred = true;
        };
        if (value.is_list()) {
            for (const Value& slot : value.list().slots()) freeze_slot(slot);
        } else if (value.is_dict()) {
            for (const auto& [key, slot] : value.dict().slots()) {
                freeze_slot(key);
                freeze_slot(slot);
            }
        }
        cell.frozen = true;
        cell.writable = false;
        cell.permanent = freezes_for_good;
        if (cell.permanent) cell.references += 1U << 30U;  // for whoever asks if it is shared
    }
    return value.is_deferred() || cell.has_deferred;
}

}  // namespace

Value Value::of_text(std::string_view text) {
    const size_t size = text.size();
    if (size > PH_SHORT_TEXT_MAX) return store_string(Kind::text, text, PH_PLAIN);
    // Overlapping loads fill the two words with no loop over the bytes.
    const char* bytes = text.data();
    Words words{0, upper_word(Kind::text, size, PH_PLAIN, 0)};
    if (size >= 8) {
        words.lower = load<uint64_t>(bytes);
        words.upper |= load<uint64_t>(bytes + size - 8) >> 8U >> (8 * (15 - size));
    } else if (size >= 4) {
        words.lower = load<uint32_t>(bytes) | load<uint32_t>(bytes + size - 4) << (8 * (size - 4));
    } else {
        for (size_t i = 0; i < size; ++i) words.lower |= load<uint8_t>(bytes + i) << (8 * i);
    }
    return Value(words);
}

Value Value::of_markup(std::string_view text) { return store_string(Kind::text, text, PH_MARKUP); }

Value Value::of_bytes(std::string_view bytes) { return store_string(Kind::bytes, bytes, PH_PLAIN); }

void Cell::release_contended() {
    if (!permanent && __atomic_sub_fetch(&references, 1, __ATOMIC_ACQ_REL) == 0) destroy();
}

void Cell::destroy() { type == Type::string ? free_string(this) : destroy_container(); }

[[gnu::noinline]] void Cell::destroy_container() {
    thread_local Destruction destruction;
    if (destruction.depth == Destruction::deepest) return destruction.postpone(this);
    ++destruction.depth;
    free_container(this);
    if (destruction.waiting != nullptr && destruction.depth == 1) destruction.free_waiting();
    --destruction.depth;
}

void freeze(const Value& value) {
    if (!value.is_stored() || value.cell()->frozen) return;
    freeze_at(value, 0);
    if (!freezes_for_good) return;
    thread_local auto& reachable = *new std::vector<Cell*>;  // or leak checkers would report them
    reachable.push_back(value.cell());
}

void freeze_for_good(bool on) { freezes_for_good = on; }

}  // namespace host
