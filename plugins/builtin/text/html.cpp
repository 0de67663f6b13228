// escape, striptags and xmlattr.
#include <algorithm>

#include "plugins/builtin/common/bytes.hpp"
#include "plugins/builtin/text/filters.hpp"

namespace builtin {
namespace {

constexpr size_t not_found = std::string_view::npos;

/// Arrays rather than pointers, which the loader would have to relocate at every start.
struct Entity {
    char name[33];
    char text[7];
};

constexpr Entity entities[] = {
#include "html_entities.inc"
};

const Entity* find_entity(std::string_view name) {
    const Entity* found = std::lower_bound(
        std::begin(entities), std::end(entities), name,
        [](const Entity& entity, std::string_view sought) { return entity.name < sought; });
    return found != std::end(entities) && found->name == name ? found : nullptr;
}

std::string numbered_character(uint32_t code) {
    if (code == 0 || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) return "\ufffd";
    if (code >= 0x80 && code <= 0x9f) {  // HTML reads these as Windows-1252, where that has them
        const Value byte = Value::bytes(std::string(1, static_cast<char>(code)));
        const Value character = call_method(byte, "decode", {"cp1252", "ignore"});
        if (character.truth()) return character.to_string();
    }
    const bool is_control =
        code <= 8 || code == '\v' || (code >= 0x0e && code <= 0x1f) || code == 0x7f;
    const bool is_noncharacter = (code >= 0xfdd0 && code <= 0xfdef) || (code & 0xfffeU) == 0xfffe;
    return is_control || is_noncharacter ? "" : Value("%c").operate(PH_MODULO, code).to_string();
}

// Each of these two reads what follows an ampersand, and gives how many bytes that was.

size_t read_number(std::string& out, std::string_view rest) {
    const bool is_hex = rest.starts_with("#x") || rest.starts_with("#X");
    const int base = is_hex ? 16 : 10;
    const size_t start = is_hex ? 2 : 1;
    size_t end = start;
    int code = 0;
    for (int digit = 0; end < rest.size() && (digit = hex_digit(rest[end])) >= 0 && digit < base;
         ++end) {
        code = std::min(code * base + digit, 0x110000);
    }
    if (end == start) return 0;
    out += numbered_character(static_cast<uint32_t>(code));
    return rest.substr(end).starts_with(';') ? end + 1 : end;
}

size_t read_name(std::string& out, std::string_view rest) {
    std::string_view name = rest.substr(0, sizeof Entity::name);
    for (name = name.substr(0, name.find_first_of("& ")); !name.empty(); name.remove_suffix(1)) {
        if (const Entity* entity = find_entity(name)) {
            out += entity->text;
            return name.size();
        }
    }
    return 0;
}

std::string unescape(std::string_view text) {
    std::string out;
    for (size_t at = 0; (at = text.find('&')) != not_found;) {
        out += text.substr(0, at);
        text.remove_prefix(at + 1);
        const size_t size = text.starts_with('#') ? read_number(out, text) : read_name(out, text);
        if (size == 0) out += '&';
        text.remove_prefix(size);
    }
    return out.append(text);
}

/// A tag or a comment that is never closed stays, with all that follows it.
std::string without_tags(std::string_view text) {
    std::string out;
    for (size_t start = 0; (start = text.find('<')) != not_found;) {
        const bool is_comment = text.substr(start).starts_with("<!--");
        const std::string_view closer = is_comment ? "-->" : ">";
        const size_t end = text.find(closer, start + (is_comment ? 4 : 1));
        if (end == not_found) break;
        out += text.substr(0, start);
        text.remove_prefix(end + closer.size());
    }
    return out.append(text);
}

}  // namespace

/// Text is escaped when it is added to markup.
Value escape(const Printed& input) { return Value::markup("").operate(PH_ADD, input.value); }

std::string striptags(const Printed& input) {
    const Value words = call_method(without_tags(input.text()), "split");
    return unescape(call_method(" ", "join", {words}).to_string());
}

std::string xmlattr(plugin_host::Dict attributes, Truthy autospace) {
    std::string result;
    for (const auto& [key, value] : attributes.pairs()) {
        if (value.is_none()) continue;
        if (plugin_host::as<std::string_view>(key, "each key").find_first_of(" \t\n\v\f\r/>=") !=
            not_found) {
            throw Error("invalid character in attribute name: " + key.repr());
        }
        if (autospace || !result.empty()) result += ' ';
        result += escape({key}).to_string() + "=\"" + escape({value.str()}).to_string() + '"';
    }
    return result;
}

}  // namespace builtin
