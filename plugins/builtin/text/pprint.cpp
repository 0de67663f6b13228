// pprint. In Ansible, lists and dicts reach Python's pretty-printer as types that it does not know,
// so it prints them on one line, and wraps only text, bytes and tuples.
#include <functional>

#include "plugins/builtin/common/limits.hpp"
#include "plugins/builtin/text/filters.hpp"
#include "plugins/builtin/text/letters.hpp"

namespace builtin {
namespace {

constexpr size_t line_width = 80;

/// The columns that are taken before a value on each line, and after it on its last.
struct Margins {
    size_t before = 0;
    size_t after = 0;
};

bool fits(const Value& value, size_t taken) {
    return Value(value.repr()).length() + taken <= line_width;
}

/// Places where a line of text or bytes may be cut: after white space, or every four bytes.
std::vector<Value> parts_of(const Value& line) {
    std::vector<Value> parts;
    if (line.is_bytes()) {
        for (size_t at = 0; at < line.text().size(); at += 4)
            parts.push_back(Value::bytes(line.text().substr(at, 4)));
        return parts;
    }
    const Letters text(line.text());
    for (size_t at = 0; at < text.size();) {
        const size_t end = text.skip(text.skip(at, std::not_fn(is_space)), is_space);
        parts.emplace_back(text.between(std::exchange(at, end), end));
    }
    return parts;
}

void cut_line(std::vector<Value>& chunks, const Value& line, Margins margins) {
    const std::vector<Value> parts = parts_of(line);
    chunks.push_back(parts[0]);
    for (const Value& part : std::span(parts).subspan(1)) {
        const bool is_last =
            &part == &parts.back() && !(line.is_bytes() && part.text().size() == 4);
        const Value longer = chunks.back().operate(PH_ADD, part);
        if (fits(longer, margins.before + (is_last ? margins.after : 0))) {
            chunks.back() = longer;
        } else {
            chunks.push_back(part);
        }
    }
}

void write_string(std::string& out, const Value& string, Margins margins, bool is_outermost) {
    if (is_outermost) margins = {margins.before + 1, margins.after + 1};
    const auto lines = string.is_bytes() ? std::span(&string, 1)
                                         : call_method(string, "splitlines", {true}).items();
    std::vector<Value> chunks;
    for (const Value& line : lines) {
        cut_line(chunks, line, {margins.before, &line == &lines.back() ? margins.after : 0});
    }
    const bool is_enclosed = is_outermost && chunks.size() > 1;
    if (is_enclosed) out += '(';
    for (const Value& chunk : chunks) {
        if (&chunk != chunks.data()) out.append("\n").append(margins.before, ' ');
        out += chunk.repr();
    }
    if (is_enclosed) out += ')';
}

void write(std::string& out, const Value& value, Margins margins, int depth);

void write_tuple(std::string& out, std::span<const Value> items, Margins margins, int depth) {
    const std::string_view closer = items.size() == 1 ? ",)" : ")";
    out += '(';
    for (const Value& item : items) {
        if (&item != items.data()) out.append(",\n").append(margins.before + 1, ' ');
        write(out, item,
              {margins.before + 1, &item == &items.back() ? margins.after + closer.size() : 1},
              depth);
        check_text_size(out.size());
    }
    out += closer;
}

void write(std::string& out, const Value& value, Margins margins, int depth) {
    const bool is_string = (value.is_text() || value.is_bytes()) && value.variant() == PH_PLAIN;
    const bool may_wrap = (is_string || value.variant() == PH_TUPLE) && value.truth();
    if (!may_wrap || fits(value, margins.before + margins.after)) {
        out += value.repr();
    } else if (is_string) {
        write_string(out, value, margins, depth == 0);
    } else {
        write_tuple(out, value.items(), margins, deeper(depth));
    }
}

}  // namespace

std::string pprint(const Value& value) {
    std::string out;
    write(out, value, {}, 0);
    return out;
}

}  // namespace builtin
