#include "plugins/builtin/random/chance.hpp"

#include <cmath>
#include <plugin_host/convert.hpp>
#include <plugin_host/services.hpp>

#include "plugins/builtin/common/digest.hpp"
#include "plugins/builtin/common/entropy.hpp"

namespace builtin {
namespace {

using namespace plugin_host;

constexpr unsigned word_bits = 32;
constexpr int64_t word_range = int64_t{1} << word_bits;

/// A number in base 2^32, lowest word first, with no needless zeros.
using Words = std::vector<uint32_t>;

Words words_of_integer(const Value& number) {
    Value rest = number < 0 ? Value(0).operate(PH_SUBTRACT, number) : number;
    Words words;
    do {
        words.push_back(as<uint32_t>(rest.operate(PH_MODULO, word_range), "a word"));
        rest = rest.operate(PH_FLOOR_DIVIDE, word_range);
    } while (rest.truth());
    return words;
}

/// The text followed by its SHA-512, as one big-endian number.
Words words_of_text(std::string_view text) {
    const Digest digest = sha512(text);
    std::string bytes = std::string(text).append(digest.bytes());
    bytes.erase(0, bytes.find_first_not_of('\0'));
    std::reverse(bytes.begin(), bytes.end());
    Words words((bytes.size() + 3) / 4);
    for (size_t i = 0; i < bytes.size(); ++i) {
        words[i / 4] |= uint32_t{static_cast<uint8_t>(bytes[i])} << (8 * (i % 4));
    }
    return words;
}

/// Python's hash of a real: its value modulo 2^61 - 1.
int64_t python_hash(double real) {
    constexpr int64_t of_infinity = 314159;
    if (!std::isfinite(real)) return real < 0 ? -of_infinity : of_infinity;
    int exponent = 0;
    const auto mantissa =
        static_cast<uint64_t>(std::ldexp(std::frexp(std::abs(real), &exponent), 53));
    const int rotation = ((exponent - 53) % 61 + 61) % 61;
    const auto hash = static_cast<int64_t>((static_cast<unsigned __int128>(mantissa) << rotation) %
                                           ((uint64_t{1} << 61U) - 1));
    return real >= 0 ? hash : hash == 1 ? -2 : -hash;
}

Words words_of_seed(const Value& seed) {
    if (seed.is_real()) return words_of_integer(static_cast<uint64_t>(python_hash(seed.real())));
    return seed.is_number() ? words_of_integer(seed) : words_of_text(seed.text());
}

/// The Mersenne Twister's own seeding from an array, as a seed sequence for std::mt19937.
struct ArraySeed {
    using result_type = uint32_t;

    template <class Iterator>
    void generate(Iterator state, Iterator end) const {
        const auto size = static_cast<uint32_t>(end - state);
        uint32_t at = 1;
        const auto previous = [&] { return uint32_t(state[at - 1] ^ (state[at - 1] >> 30U)); };
        const auto put = [&](uint32_t word) {
            state[at] = word;
            if (++at < size) return;
            state[0] = word;
            at = 1;
        };
        state[0] = 19650218U;
        for (; at < size; ++at) state[at] = 1812433253U * previous() + at;
        at = 1;
        for (size_t step = 0, i = 0; step < std::max<size_t>(size, key.size()); ++step) {
            put((state[at] ^ (previous() * 1664525U)) + key[i] + static_cast<uint32_t>(i));
            if (++i == key.size()) i = 0;
        }
        for (uint32_t step = 1; step < size; ++step) {
            put((state[at] ^ (previous() * 1566083941U)) - at);
        }
        state[0] = 0x80000000U;
    }

    Words key;
};

}  // namespace

Chance::Chance(const Value& seed) {
    if (!is_seed(seed)) throw Error("seed must be text or a number, not " + seed.type_name());
    if (seed.is_none()) return;
    ArraySeed sequence{words_of_seed(seed)};
    twister_.emplace(sequence);
}

uint32_t Chance::bits(unsigned count) {
    uint32_t word = 0;
    if (twister_) {
        word = static_cast<uint32_t>((*twister_)());
    } else {
        if (entropy_.empty()) entropy_ = random_bytes(16 * sizeof word);
        std::memcpy(&word, &entropy_[entropy_.size() - sizeof word], sizeof word);
        entropy_.resize(entropy_.size() - sizeof word);
    }
    return word >> (word_bits - count);
}

uint64_t Chance::below(uint64_t limit) {
    const auto width = static_cast<unsigned>(std::bit_width(limit));
    while (true) {
        uint64_t number = bits(std::min(width, word_bits));
        if (width > word_bits) number |= uint64_t{bits(width - word_bits)} << word_bits;
        if (number < limit) return number;
    }
}

Value Chance::below(const Value& limit) {
    if (limit.is_integer()) return below(static_cast<uint64_t>(limit.integer()));
    const Words bound = words_of_integer(limit);
    Words drawn(bound.size());
    do {
        std::generate(drawn.begin(), drawn.end() - 1, [&] { return bits(word_bits); });
        drawn.back() = bits(std::bit_width(bound.back()));
    } while (
        !std::lexicographical_compare(drawn.rbegin(), drawn.rend(), bound.rbegin(), bound.rend()));
    Value number = 0;
    for (auto word = drawn.rbegin(); word != drawn.rend(); ++word) {
        number = number.operate(PH_MULTIPLY, word_range).operate(PH_ADD, *word);
    }
    return number;
}

}  // namespace builtin
