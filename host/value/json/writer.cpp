#include <algorithm>
#include <cmath>

#include "host/support/limits.hpp"
#include "host/value/arithmetic.hpp"
#include "host/value/compare.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/key_order.hpp"
#include "host/value/list.hpp"
#include "host/value/parameters.hpp"
#include "host/value/print.hpp"
#include "host/value/text/unicode.hpp"
#include "host/value/time/time.hpp"

namespace host {
namespace {

class Writer {
public:
    explicit Writer(const JsonStyle& style) : style_(style) { out_.reserve(256); }

    std::string finish() { return std::move(out_); }

    void write(const Value& value, size_t depth) {
        switch (value.kind()) {
            case Kind::text: return write_text(value.text());
            case Kind::list: return write_list(value, depth);
            case Kind::dict: return write_dict(value.dict(), depth);
            case Kind::date:
            case Kind::datetime:
            case Kind::time:
                if (style_.bare) refuse(value);
                return write_text(iso_format(value));
            default: return write_literal(out_, value);
        }
    }

private:
    [[noreturn]] static void refuse(const Value& value) {
        fail("a value of type {} has no JSON form", type_name(require_defined(value)));
    }

    /// None, a boolean or a number.
    void write_literal(std::string& out, const Value& value) const {
        if (value.is_none()) {
            out += "null";
        } else if (value.is_boolean()) {
            out += value.integer() != 0 ? "true" : "false";
        } else if (value.is_real() && !std::isfinite(value.real())) {
            if (!style_.allow_nan) fail("{} has no JSON form, as allow_nan is false", str(value));
            out += std::isnan(value.real()) ? "NaN" : value.real() > 0 ? "Infinity" : "-Infinity";
        } else if (value.is_number()) {
            print(out, value);
        } else {
            refuse(value);
        }
    }

    void write_text(std::string_view text) {
        const uint8_t last_bare = style_.ensure_ascii ? '~' : UINT8_MAX;
        const auto needs_escape = [=](uint8_t byte) {
            return byte < ' ' || byte > last_bare || byte == '"' || byte == '\\';
        };
        out_ += '"';
        while (true) {
            const size_t run = std::find_if(text.begin(), text.end(), needs_escape) - text.begin();
            out_.append(text.data(), run);
            if (run == text.size()) break;
            const Character character = decode_character(text, run);
            write_escape(character.code);
            text.remove_prefix(run + character.size);
        }
        out_ += '"';
    }

    void write_escape(char32_t code) {
        if (code > 0xffff) {
            write_escape(0xd7c0 + (code >> 10U));
            return write_escape(0xdc00 + (code & 0x3ffU));
        }
        out_ += '\\';
        if (const size_t at = std::u32string_view(U"\"\\\b\f\n\r\t").find(code); at != out_.npos) {
            out_ += "\"\\bfnrt"[at];
            return;
        }
        out_ += 'u';
        for (const unsigned shift : {12, 8, 4, 0}) out_ += "0123456789abcdef"[code >> shift & 15U];
    }

    void start_line(size_t depth) {
        if (!style_.indent) return;
        check_text_size(out_.size() + depth * style_.indent->size());
        out_ += '\n';
        for (size_t i = 0; i < depth; ++i) out_ += *style_.indent;
    }

    template <class Item, class WriteItem>
    void write_between(std::string_view brackets, std::span<const Item> items, size_t depth,
                       WriteItem write_item) {
        const size_t inner = deeper(depth);
        out_ += brackets[0];
        for (const Item& item : items) {
            if (&item != items.data()) out_ += style_.item_separator;
            start_line(inner);
            write_item(item, inner);
            check_text_size(out_.size());
        }
        if (!items.empty()) start_line(depth);
        out_ += brackets[1];
    }

    void write_list(const Value& list, size_t depth) {
        if (style_.bare && (list.variant() == PH_SET || list.variant() == PH_RANGE)) refuse(list);
        write_between("[]", list.list().items(), depth,
                      [&](const Value& item, size_t inner) { write(item, inner); });
    }

    Value key_as_text(const Value& key) const {
        if (key.is_text()) return key;
        if (!key.is_none() && !key.is_number()) {
            fail("a key of type {} has no JSON form", type_name(key));
        }
        std::string text;
        write_literal(text, key);
        return Value::of_text(text);
    }

    void write_dict(const Dict& dict, size_t depth) {
        std::span<const Pair> pairs = dict.pairs();
        const auto has_text_key = [](const Pair& pair) { return pair.key.is_text(); };
        if (!style_.bare && !std::all_of(pairs.begin(), pairs.end(), has_text_key)) {
            Dict renamed(pairs.size());
            for (const auto& [key, value] : pairs) renamed.set(key_as_text(key), value);
            return write_dict(renamed, depth);
        }
        std::vector<Pair> sorted;
        if (style_.sort_keys) pairs = sorted = sorted_by_key(pairs);
        write_between("{}", pairs, depth, [&](const Pair& pair, size_t inner) {
            const Value key = key_as_text(pair.key);
            write_text(key.text());
            out_ += style_.key_separator;
            write(pair.value, inner);
        });
    }

    const JsonStyle& style_;
    std::string out_;
};

std::string indent_from(const Value& option) {
    if (option.is_text()) return std::string(option.text());
    const Value width = Value::of_integer(integer_argument(option, "indent"));
    return str(calculate(PH_MULTIPLY, Value::of_text(" "), width));
}

}  // namespace

JsonStyle JsonStyle::pretty() {
    return {.indent = "    ", .item_separator = ",", .ensure_ascii = false};
}

JsonStyle JsonStyle::from_options(const Value& options) {
    JsonStyle style;
    if (options.is_none()) return style;
    if (!options.is_dict()) reject_argument(options, "the options", "a dict");
    Value separators;
    for (const auto& [key, option] : options.dict().pairs()) {
        const std::string_view name = text_argument(key, "an option's name");
        if (name == "indent") {
            if (!option.is_none()) style.indent = indent_from(option);
        } else if (name == "separators") {
            separators = option;
        } else if (name == "sort_keys") {
            style.sort_keys = truth(option);
        } else if (name == "ensure_ascii") {
            style.ensure_ascii = truth(option);
        } else if (name == "allow_nan") {
            style.allow_nan = truth(option);
        } else if (name == "bare") {
            style.bare = truth(option);
        } else if (name != "skipkeys" && name != "check_circular") {  // no effect in Ansible
            fail("there is no option '{}'", name);
        }
    }
    if (style.indent) style.item_separator = ",";
    if (separators.is_none()) return style;
    if (separators.is_text() && separators.text().size() == 2) {
        style.item_separator = separators.text()[0];
        style.key_separator = separators.text()[1];
        return style;
    }
    if (!separators.is_list() || separators.list().size() != 2)
        fail("separators must be two texts");
    style.item_separator = text_argument(separators.list().items()[0], "a separator");
    style.key_separator = text_argument(separators.list().items()[1], "a separator");
    return style;
}

std::string write_json(const Value& value, const JsonStyle& style) {
    Writer writer(style);
    writer.write(value, 0);
    return writer.finish();
}

}  // namespace host
