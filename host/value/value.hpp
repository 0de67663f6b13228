// The value that templates compute with. Its bytes are the ABI's ph_value, so values cross to a
// pack as they are.
#pragma once

#include <plugin_host/abi.h>
#include <sys/single_threaded.h>

#include <bit>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace host {

class Dict;
class List;
class Object;

enum class Kind : uint8_t {
    none = PH_NONE,
    boolean = PH_BOOLEAN,
    integer = PH_INTEGER,
    big_integer = PH_BIG_INTEGER,
    real = PH_REAL,
    text = PH_TEXT,
    bytes = PH_BYTES,
    list = PH_LIST,
    dict = PH_DICT,
    date = PH_DATE,
    datetime = PH_DATETIME,
    time = PH_TIME,
    duration = PH_DURATION,
    undefined = PH_UNDEFINED,
    omit = PH_OMIT,
    object = PH_OBJECT,
    absent = PH_ABSENT,
    deferred = 0x7f,  ///< only in a container's slot: see container.hpp
};

/// The counted start of everything that a Value keeps on the heap.
struct Cell {
    enum class Type : uint8_t { string, list, range, dict, object };

    explicit Cell(Type cell_type) : type(cell_type) {}
    Cell(const Cell&) = delete;
    Cell& operator=(const Cell&) = delete;

    void retain() {
        if (is_contended()) [[unlikely]] {
            if (!permanent) __atomic_add_fetch(&references, 1, __ATOMIC_RELAXED);
        } else {
            ++references;
        }
    }
    void release() {
        if (is_contended()) [[unlikely]] {
            release_contended();
        } else if (--references == 0) {
            destroy();
        }
    }

    uint32_t references = 1;
    Type type;
    bool frozen = false;            ///< never changes again, so threads may share it
    bool has_deferred : 1 = false;  ///< a frozen container with a deferred value at some depth
    bool writable : 1 = false;      ///< a container that the running template may change
    bool permanent : 1 = false;     ///< frozen for good, so threads leave its count alone
    uint8_t string_size = 0;        ///< to free a string by; 0 for a long one

private:
    bool is_contended() const { return frozen && __libc_single_threaded == 0; }
    void release_contended();
    void destroy();
    void destroy_container();
};
static_assert(sizeof(Cell) == PH_STORED_HEADER);

class Value {
public:
    constexpr Value() = default;  ///< none
    Value(const Value& other) : Value(other.words()) {
        if (is_stored()) cell()->retain();
    }
    Value(Value&& other) noexcept : Value(other.words()) { other.set({}); }
    Value& operator=(const Value& other) {
        if (other.is_stored()) other.cell()->retain();
        return take(other.words());
    }
    Value& operator=(Value&& other) noexcept {
        const Words taken = other.words();
        other.set({});
        return take(taken);
    }
    ~Value() {
        if (is_stored()) cell()->release();
    }

    /// Any kind that abi.h describes by `as.integer` and `extra`, such as a date.
    static Value scalar(Kind kind, int64_t payload = 0, int32_t extra = 0) {
        return Value(Words{static_cast<uint64_t>(payload), upper_word(kind, 0, PH_PLAIN, extra)});
    }
    static Value absent() { return scalar(Kind::absent); }
    static Value of_boolean(bool truth) { return scalar(Kind::boolean, truth ? 1 : 0); }
    static Value of_integer(int64_t number) { return scalar(Kind::integer, number); }
    static Value of_real(double real) { return scalar(Kind::real, std::bit_cast<int64_t>(real)); }
    static Value of_text(std::string_view text);
    static Value of_markup(std::string_view text);
    static Value of_bytes(std::string_view bytes);
    /// Takes over the reference of a cell that was just made.
    static Value adopt(Kind kind, Cell* cell, ph_variant variant = PH_PLAIN, int32_t extra = 0) {
        return Value(
            Words{std::bit_cast<uint64_t>(cell), upper_word(kind, PH_STORED, variant, extra)});
    }
    /// Another reference to a cell.
    static Value share(Kind kind, Cell* cell, ph_variant variant = PH_PLAIN, int32_t extra = 0) {
        cell->retain();
        return adopt(kind, cell, variant, extra);
    }
    static const Value& view(const ph_value& raw) { return reinterpret_cast<const Value&>(raw); }

    Kind kind() const { return static_cast<Kind>(raw_.kind); }
    ph_variant variant() const {
        return is_stored() ? static_cast<ph_variant>(raw_.variant) : PH_PLAIN;
    }
    bool is_none() const { return kind() == Kind::none; }
    bool is_boolean() const { return kind() == Kind::boolean; }
    bool is_integer() const { return kind() == Kind::integer; }  ///< one that fits 64 bits
    bool is_real() const { return kind() == Kind::real; }
    bool is_number() const { return kind() >= Kind::boolean && kind() <= Kind::real; }
    bool is_text() const { return kind() == Kind::text; }
    bool is_bytes() const { return kind() == Kind::bytes; }
    bool is_list() const { return kind() == Kind::list; }
    bool is_dict() const { return kind() == Kind::dict; }
    bool is_container() const { return is_list() || is_dict(); }
    bool is_undefined() const { return kind() == Kind::undefined; }
    bool is_absent() const { return kind() == Kind::absent; }
    bool is_deferred() const { return kind() == Kind::deferred; }
    bool is_stored() const { return raw_.form == PH_STORED; }

    // None of these checks the kind.
    int64_t integer() const { return raw_.as.integer; }
    double real() const { return std::bit_cast<double>(raw_.as.integer); }
    int32_t extra() const { return raw_.extra; }
    /// Of text or bytes. Short text lies in the Value itself, which must outlive the view.
    std::string_view text() const& {
        const ph_string string = ph_string_of(&raw_);
        return {string.data, string.size};
    }
    std::string_view text() const&& = delete;
    Cell* cell() const { return static_cast<Cell*>(raw_.as.stored); }
    inline List& list() const;      // list.hpp
    inline Dict& dict() const;      // dict.hpp
    inline Object& object() const;  // object.hpp
    const ph_value& raw() const { return raw_; }

    /// The same sixteen bytes: the same scalar, the same short text, or the same cell.
    bool is_identical(const Value& other) const {
        return words().lower == other.words().lower && words().upper == other.words().upper;
    }
    /// Writes the same bytes, counting no reference.
    void lend(ph_value& out) const { reinterpret_cast<Value&>(out).set(words()); }

private:
    // A value is always written and read as two words. Reading sixteen bytes at once just after
    // they were written in parts stalls the processor for longer than most operations take.
    struct Words {
        uint64_t lower;
        uint64_t upper;
    };
    static_assert(std::endian::native == std::endian::little);

    explicit Value(Words given) { set(given); }
    static uint64_t upper_word(Kind kind, uint64_t form, uint64_t variant, int32_t extra) {
        return static_cast<uint64_t>(kind) << 56U | form << 48U | variant << 32U |
               static_cast<uint32_t>(extra);
    }
    Words words() const {
        const auto* stored = reinterpret_cast<const uint64_t*>(&raw_);
        return {stored[0], stored[1]};
    }
    void set(Words given) {
        auto* stored = reinterpret_cast<uint64_t*>(&raw_);
        stored[0] = given.lower;
        stored[1] = given.upper;
    }
    Value& take(Words given) {
        Cell* const old = is_stored() ? cell() : nullptr;
        set(given);
        if (old != nullptr) old->release();
        return *this;
    }

    ph_value raw_{};
};
static_assert(sizeof(Value) == sizeof(ph_value));

struct Pair {
    Value key;
    Value value;
};

/// The arguments of a call, borrowed. Each keyword's key is text.
struct Arguments {
    std::span<const Value> positional;
    std::span<const Pair> keywords;
};

/// Makes the value and all it holds unchangeable and fit to share between threads.
/// It must not hold a container that belongs to a running evaluation.
void freeze(const Value& value);

/// While this is on, what this thread freezes is never freed. Threads then use it without counting
/// references, by which they would keep taking its memory from each other.
void freeze_for_good(bool on);

}  // namespace host
