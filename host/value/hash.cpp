#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cmath>

#include "host/support/limits.hpp"
#include "host/value/big_integer.hpp"
#include "host/value/compare.hpp"
#include "host/value/print.hpp"
#include "host/value/sets.hpp"
#include "host/value/time/time.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

uint64_t hash_string(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

uint64_t hash_word(uint64_t word, uint64_t seed = 0) {
    return XXH3_64bits_withSeed(&word, sizeof word, seed);
}

uint64_t hash_integer(const Value& integer) {
    return is_small_integer(integer) ? hash_word(static_cast<uint64_t>(integer.integer()))
                                     : hash_string(integer_digits(integer, 16));
}

uint64_t hash_real(double real) {
    if (std::fmod(real, 1) == 0) return hash_integer(truncate_real(real));
    return hash_word(std::bit_cast<uint64_t>(real));
}

uint64_t hash_at(const Value& value, size_t depth);

uint64_t hash_list(const Value& list, size_t depth) {
    uint64_t total = list.list().size();
    if (list.variant() == PH_RANGE) {
        return total == 0 ? 0 : hash_word(total, hash_integer(list.list().at(0)));
    }
    for (const Value& item : list.list().items()) {
        const uint64_t part = hash_at(item, depth);
        total = is_set(list) ? total + part : hash_word(part, total);
    }
    return total;
}

uint64_t hash_dict(const Dict& dict, size_t depth) {
    uint64_t total = 0;  // a sum, since the order of the keys does not count
    for (const auto& [key, value] : dict.pairs()) {
        total += hash_word(hash_at(key, depth), hash_at(value, depth));
    }
    return total;
}

uint64_t hash_at(const Value& value, size_t depth) {
    switch (value.kind()) {
        case Kind::text:
        case Kind::bytes: return hash_string(value.text());
        case Kind::big_integer: return hash_integer(value);
        case Kind::real: return hash_real(value.real());
        case Kind::list: return hash_list(value, deeper(depth));
        case Kind::dict: return hash_dict(value.dict(), deeper(depth));
        case Kind::time:
        case Kind::datetime: return hash_word(static_cast<uint64_t>(instant(value)));
        case Kind::undefined: throw_undefined(value);
        default: return hash_word(static_cast<uint64_t>(value.integer()));
    }
}

void require_hashable_at(const Value& value, size_t depth) {
    if (!require_defined(value).is_container() || value.variant() == PH_RANGE) return;
    if (!is_tuple(value)) fail("unhashable type: '{}'", type_name(value));
    for (const Value& item : value.list().items()) require_hashable_at(item, deeper(depth));
}

}  // namespace

uint64_t hash(const Value& value) {
    return value.is_text() ? hash_string(value.text()) : hash_at(value, 0);
}

void require_hashable(const Value& value) { require_hashable_at(value, 0); }

}  // namespace host
