#include <algorithm>
#include <charconv>
#include <cmath>

#include "host/support/limits.hpp"
#include "host/support/text_buffer.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/key_order.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/text/unicode.hpp"
#include "host/value/time/time.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

/// Which bytes stand for themselves between quotes.
using BareBytes = std::array<bool, 256>;

constexpr BareBytes bare_bytes_up_to(size_t last) {
    BareBytes bare{};
    for (size_t byte = ' '; byte <= last; ++byte) bare[byte] = byte != '"' && byte != '\\';
    return bare;
}

constexpr BareBytes bare_ascii = bare_bytes_up_to('~');
constexpr BareBytes bare_utf8 = bare_bytes_up_to(UINT8_MAX);

class Writer {
public:
    explicit Writer(const JsonStyle& style)
        : style_(style),
          is_bare_(style.ensure_ascii ? bare_ascii : bare_utf8),
          order_(style.sort_keys, KeyOrder::Mixed::refuse) {}

    std::string finish() { return std::string(out_.view()); }

    void write(const Value& value, size_t depth) {
        switch (value.kind()) {
            case Kind::text: return write_text(value.text());
            case Kind::integer: return write_integer(value.integer());
            case Kind::list: return write_list(value, depth);
            case Kind::dict: return write_dict(value.dict(), depth);
            case Kind::date:
            case Kind::datetime:
            case Kind::time:
                if (style_.bare) refuse(value);
                return write_text(iso_format(value));
            default: return out_ += literal(value);
        }
    }

private:
    [[noreturn]] static void refuse(const Value& value) {
        fail("a value of type {} has no JSON form", type_name(require_defined(value)));
    }

    /// None, a boolean or a number.
    std::string literal(const Value& value) const {
        if (value.is_none()) return "null";
        if (value.is_boolean()) return value.integer() != 0 ? "true" : "false";
        if (!value.is_number()) refuse(value);
        if (!value.is_real() || std::isfinite(value.real())) return str(value);
        if (!style_.allow_nan) fail("{} has no JSON form, as allow_nan is false", str(value));
        return std::isnan(value.real()) ? "NaN" : value.real() > 0 ? "Infinity" : "-Infinity";
    }

    void write_integer(int64_t number) {
        constexpr size_t longest = 20;
        char* start = out_.room_for(longest);
        out_.end_at(std::to_chars(start, start + longest, number).ptr);
    }

    void write_text(std::string_view text) {
        out_ += '"';
        while (!(text = write_bare_start(text)).empty()) {
            const Character character = decode_character(text, 0);
            write_escape(character.code);
            text.remove_prefix(character.size);
        }
        out_ += '"';
    }

    /// Gives the rest, from the first character that needs an escape.
    std::string_view write_bare_start(std::string_view text) {
        const BareBytes& is_bare = is_bare_;
        char* out = out_.room_for(text.size());
        size_t size = 0;
        for (; size < text.size() && is_bare[static_cast<uint8_t>(text[size])]; ++size) {
            out[size] = text[size];
        }
        out_.end_at(out + size);
        return text.substr(size);
    }

    void write_escape(char32_t code) {
        if (code > 0xffff) {
            write_escape(0xd7c0 + (code >> 10U));
            return write_escape(0xdc00 + (code & 0x3ffU));
        }
        out_ += '\\';
        constexpr std::u32string_view named = U"\"\\\b\f\n\r\t";
        if (const size_t at = named.find(code); at != named.npos) {
            return out_ += "\"\\bfnrt"[at];
        }
        out_ += 'u';
        for (const unsigned shift : {12, 8, 4, 0}) {
            out_ += "0123456789abcdef"[code >> shift & 15U];
        }
    }

    void start_line(size_t depth) {
        if (!style_.indent) return;
        const size_t size = 1 + depth * style_.indent->size();
        check_text_size(size);
        while (deepest_line_start_.size() < size) deepest_line_start_ += *style_.indent;
        out_ += std::string_view(deepest_line_start_).substr(0, size);
    }

    void start_item(size_t index, size_t depth) {
        if (index > 0) write_separator(style_.item_separator);
        start_line(depth);
    }

    void write_separator(std::string_view separator) {
        char* out = out_.room_for(separator.size());
        for (const char byte : separator) *out++ = byte;  // too few to be worth a call
        out_.end_at(out);
    }

    void write_list(const Value& list, size_t depth) {
        if (style_.bare && (list.variant() == PH_SET || list.variant() == PH_RANGE)) refuse(list);
        const size_t inner = deeper(depth);
        size_t count = 0;
        out_ += '[';
        for (const Value& item : list.list().items()) {
            start_item(count++, inner);
            write(item, inner);
        }
        if (count > 0) start_line(depth);
        out_ += ']';
    }

    Value key_as_text(const Value& key) const {
        if (key.is_text()) return key;
        if (!key.is_none() && !key.is_number()) {
            fail("a key of type {} has no JSON form", type_name(key));
        }
        return Value::of_text(literal(key));
    }

    void write_dict(const Dict& dict, size_t depth) {
        const std::span<const Pair> pairs = dict.pairs();
        const auto has_text_key = [](const Pair& pair) { return pair.key.is_text(); };
        if (!style_.bare && !std::all_of(pairs.begin(), pairs.end(), has_text_key)) {
            Dict renamed(pairs.size());
            for (const auto& [key, value] : pairs) renamed.set(key_as_text(key), value);
            return write_dict(renamed, depth);
        }
        const size_t inner = deeper(depth);
        size_t count = 0;
        out_ += '{';
        order_.for_each(pairs, [&](const Pair& pair) {
            start_item(count++, inner);
            const Value key = key_as_text(pair.key);
            write_text(key.text());
            write_separator(style_.key_separator);
            write(pair.value, inner);
        });
        if (count > 0) start_line(depth);
        out_ += '}';
    }

    const JsonStyle& style_;
    const BareBytes& is_bare_;
    KeyOrder order_;
    std::string deepest_line_start_ = "\n";
    TextBuffer out_;
};

}  // namespace

std::string write_json(const Value& value, const JsonStyle& style) {
    Writer writer(style);
    writer.write(value, 0);
    return writer.finish();
}

}  // namespace host
