// Mapping the characters of text, or bytes, through a table.
#include <numeric>

#include "host/value/access.hpp"
#include "host/value/methods/string.hpp"

namespace host::methods {
namespace {

Value code_of(char32_t code) { return Value::of_integer(code); }

Value table_from_dict(const Value& mapping) {
    if (!mapping.is_dict()) reject_argument(mapping, "a lone argument to maketrans()", "a dict");
    Value table = fresh_dict();
    for (const auto& [key, value] : mapping.dict().pairs()) {
        const bool is_character = key.is_text() && count_characters(key.text()) == 1;
        if (!is_character) integer_argument(key, "a key that is not one character");
        table.dict().set(is_character ? code_of(character_at(key.text(), 0)) : key, value);
    }
    return table;
}

void check_lengths(const Value& self, const Value& from, const Value& to) {
    string_argument(self, from, "the first argument to maketrans()");
    string_argument(self, to, "the second argument to maketrans()");
    if (String(from).character_count() != String(to).character_count()) {
        fail("the first two arguments to maketrans() must have equal length");
    }
}

Value make_text_table(const Value& self, const Arguments& arguments) {
    const auto [from, to, dropped] = bind_arguments("maketrans", arguments, {"_x", "_y", "_z"}, 1);
    if (to.is_absent()) return table_from_dict(from);
    check_lengths(self, from, to);
    Value table = fresh_dict();
    Characters target(to.text());
    for (const char32_t code : Characters(from.text())) {
        table.dict().set(code_of(code), code_of(*target));
        ++target;
    }
    if (dropped.is_absent()) return table;
    for (const char32_t code : Characters(text_argument(dropped, "the characters to drop"))) {
        table.dict().set(code_of(code), Value());
    }
    return table;
}

Value translate_text(const Value& self, const Arguments& arguments) {
    const auto [table] = bind_arguments("translate", arguments, {"_table"});
    if (!table.is_container() && !is_string(table) && !self.text().empty()) {
        reject_argument(table, "the table", "a dict or a sequence");
    }
    std::string result;
    for (const char32_t code : Characters(self.text())) {
        const Value target = find_item(table, code_of(code));
        if (target.is_absent()) {
            append_character(result, code);
        } else if (target.is_text()) {
            check_text_size(result.append(target.text()).size());
        } else if (!target.is_none()) {
            append_character(result, checked_character(integer_argument(target, "a translation")));
        }
    }
    return string_like(self, result);
}

std::string identity_table() {
    std::string table(256, '\0');
    std::iota(table.begin(), table.end(), 0);
    return table;
}

Value make_bytes_table(const Value& self, const Arguments& arguments) {
    const auto [from, to] = bind_arguments("maketrans", arguments, {"_from", "_to"});
    check_lengths(self, from, to);
    std::string table = identity_table();
    for (size_t i = 0; i < from.text().size(); ++i)
        table[static_cast<uint8_t>(from.text()[i])] = to.text()[i];
    return Value::of_bytes(table);
}

Value translate_bytes(const Value& self, const Arguments& arguments) {
    const auto [given, deleted] = bind_arguments("translate", arguments, {"_table", "delete"}, 1);
    const std::string table =
        given.is_none() ? identity_table() : std::string(string_argument(self, given, "the table"));
    if (table.size() != 256) fail("a translation table must be 256 bytes long");
    const std::string_view dropped =
        deleted.is_absent() ? "" : string_argument(self, deleted, "delete");
    std::string result;
    for (const char byte : self.text()) {
        if (dropped.find(byte) == std::string_view::npos)
            result += table[static_cast<uint8_t>(byte)];
    }
    return Value::of_bytes(result);
}

constexpr Method of_text[] = {{"maketrans", make_text_table}, {"translate", translate_text}};
constexpr Method of_bytes[] = {{"maketrans", make_bytes_table}, {"translate", translate_bytes}};

}  // namespace

constexpr Group text_translation = of_text;
constexpr Group bytes_translation = of_bytes;

}  // namespace host::methods
