#include "host/value/text/codecs.hpp"

#include <iconv.h>
#include <unistr.h>

#include <cerrno>
#include <charconv>

#include "host/support/limits.hpp"
#include "host/value/text/unicode.hpp"

namespace host {
namespace {

/// Python ignores case and punctuation in these names, and iconv knows most of them that way too.
std::string canonical_name(std::string_view encoding) {
    std::string name;
    for (const char c : encoding) {
        if (std::isalnum(static_cast<unsigned char>(c)) != 0) name += static_cast<char>(c | 0x20);
    }
    if (name.starts_with("windows")) return "cp" + name.substr(7);
    constexpr std::pair<std::string_view, const char*> other_names[] = {
        {"usascii", "ascii"}, {"646", "ascii"},    {"u8", "utf8"},       {"utf", "utf8"},
        {"cp65001", "utf8"},  {"latin", "latin1"}, {"shiftjis", "sjis"}, {"macroman", "macintosh"}};
    for (const auto& [pythons, iconvs] : other_names) {
        if (name == pythons) return iconvs;
    }
    return name;
}

class Converter {
public:
    Converter(const std::string& from, const std::string& to, std::string_view encoding)
        : handle_(iconv_open(to.c_str(), from.c_str())) {
        if (reinterpret_cast<intptr_t>(handle_) == -1) fail("unknown encoding: {}", encoding);
        if (from.empty() || to.empty()) {  // iconv takes this for the locale's encoding
            iconv_close(handle_);
            fail("the name of an encoding cannot be empty");
        }
    }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;
    ~Converter() { iconv_close(handle_); }

    /// Returns to the first shift state, as an encoding such as UTF-7 must at its end.
    void finish(std::string& out) {
        char buffer[16];
        char* end = buffer;
        size_t room = sizeof buffer;
        iconv(handle_, nullptr, nullptr, &end, &room);
        out.append(buffer, end);
    }

    /// Gives the input from its first fault onwards.
    std::string_view convert(std::string& out, std::string_view input) {
        char* next = const_cast<char*>(input.data());
        size_t left = input.size();
        for (bool is_full = true; is_full;) {
            char buffer[1024];
            char* end = buffer;
            size_t room = sizeof buffer;
            const int fault = iconv(handle_, &next, &left, &end, &room) == SIZE_MAX ? errno : 0;
            is_full = fault == E2BIG;
            is_cut_short_ = fault == EINVAL;
            check_text_size(out.append(buffer, end).size());
        }
        return {next, left};
    }

    /// Whether that fault is a character that the input ends in the middle of.
    bool is_cut_short() const { return is_cut_short_; }

private:
    iconv_t handle_;
    bool is_cut_short_ = false;
};

std::string stand_in_for_character(char32_t code, std::string_view encoding,
                                   std::string_view errors) {
    std::string stand_in;
    if (errors == "replace") {
        stand_in = "?";
    } else if (errors == "xmlcharrefreplace") {
        stand_in = fmt::format("&#{};", static_cast<uint32_t>(code));
    } else if (errors == "backslashreplace") {
        append_escaped_character(stand_in, code);
    } else if (errors != "ignore") {
        fail("'{}' codec can't encode the character U+{:04X}", encoding,
             static_cast<uint32_t>(code));
    }
    return stand_in;
}

void append_stand_in(std::string& out, std::string_view faulty, std::string_view encoding,
                     std::string_view errors) {
    if (errors == "replace") {
        append_character(out, U'\ufffd');
    } else if (errors == "surrogateescape") {
        out += faulty;
    } else if (errors == "backslashreplace") {
        for (const unsigned char byte : faulty) append_escaped_character(out, byte);
    } else if (errors != "ignore") {
        fail("'{}' codec can't decode the byte {:#04x}", encoding, static_cast<uint8_t>(faulty[0]));
    }
}

std::string decode_utf8(std::string_view bytes, std::string_view errors) {
    std::string text;
    while (const uint8_t* fault = u8_check(units(bytes), bytes.size())) {
        text += bytes.substr(0, static_cast<size_t>(fault - units(bytes)));
        bytes.remove_prefix(static_cast<size_t>(fault - units(bytes)));
        ucs4_t code = 0;
        const auto size = static_cast<size_t>(u8_mbtouc(&code, fault, bytes.size()));
        append_stand_in(text, bytes.substr(0, size), "utf-8", errors);
        bytes.remove_prefix(size);
    }
    return text.append(bytes);
}

constexpr std::string_view escape_letters = "\\tnr'\"abfv";
constexpr std::string_view escape_meanings = "\\\t\n\r'\"\a\b\f\v";

std::string write_escapes(std::string_view text) {
    std::string bytes;
    for (const char32_t code : Characters(text)) {
        const size_t named = code < 0x80 ? escape_meanings.find(static_cast<char>(code)) : SIZE_MAX;
        if (named < escape_letters.find('\'')) {
            bytes += {'\\', escape_letters[named]};
        } else if (code >= ' ' && code < 0x7f) {
            bytes += static_cast<char>(code);
        } else {
            append_escaped_character(bytes, code);
        }
    }
    return bytes;
}

/// Reads what follows a backslash, and gives how many bytes that was.
size_t read_escape(std::string& text, std::string_view rest) {
    if (rest.empty()) fail("'unicode_escape' codec can't decode a \\ at the end");
    if (rest[0] == '\n') return 1;
    if (const size_t named = escape_letters.find(rest[0]); named != std::string_view::npos) {
        text += escape_meanings[named];
        return 1;
    }
    const size_t width = rest[0] == 'x' ? 2 : rest[0] == 'u' ? 4 : rest[0] == 'U' ? 8 : 0;
    const std::string_view digits = width == 0 ? rest.substr(0, 3) : rest.substr(1, width);
    uint32_t code = '\\';
    const char* end = std::from_chars(digits.begin(), digits.end(), code, width == 0 ? 8 : 16).ptr;
    if (width != 0 && static_cast<size_t>(end - digits.data()) != width) {
        fail("'unicode_escape' codec can't decode a truncated \\{} escape", rest[0]);
    }
    append_character(text, code);
    return static_cast<size_t>(end - rest.data());
}

std::string read_escapes(std::string_view bytes) {
    std::string text;
    for (size_t at = 0; at < bytes.size(); ++at) {
        if (bytes[at] == '\\') {
            at += read_escape(text, bytes.substr(at + 1));
        } else {
            append_character(text, static_cast<uint8_t>(bytes[at]));
        }
    }
    return text;
}

constexpr std::string_view byte_order_mark = "\ufeff";

}  // namespace

std::string encode_text(std::string_view text, std::string_view encoding, std::string_view errors) {
    const std::string name = canonical_name(encoding);
    if (name == "utf8" && !has_stray_byte(text)) return std::string(text);
    if (name == "utf8sig") return std::string(byte_order_mark) + encode_text(text, "utf-8", errors);
    if (name == "unicodeescape") return write_escapes(text);
    if (text.empty() && (name == "utf16" || name == "utf32")) {  // iconv would leave out the mark
        return encode_text(byte_order_mark, name + "le", errors);
    }
    Converter converter("utf8", name, encoding);
    std::string bytes;
    while (!(text = converter.convert(bytes, text)).empty()) {
        const auto [code, size] = decode_character(text, 0);
        if (errors == "surrogateescape" && is_stray_byte(code)) {
            bytes += text[0];
        } else {
            converter.convert(bytes, stand_in_for_character(code, encoding, errors));
        }
        text.remove_prefix(size);
    }
    converter.finish(bytes);
    return bytes;
}

std::string decode_bytes(std::string_view bytes, std::string_view encoding,
                         std::string_view errors) {
    const std::string name = canonical_name(encoding);
    if (name == "utf8sig" && bytes.starts_with(byte_order_mark))
        bytes.remove_prefix(byte_order_mark.size());
    if (name == "utf8" || name == "utf8sig") return decode_utf8(bytes, errors);
    if (name == "unicodeescape") return read_escapes(bytes);
    Converter converter(name, "utf8", encoding);
    const size_t unit = name.starts_with("utf16") ? 2 : name.starts_with("utf32") ? 4 : 1;
    std::string text;
    while (!(bytes = converter.convert(text, bytes)).empty()) {
        const std::string_view faulty = converter.is_cut_short() ? bytes : bytes.substr(0, unit);
        append_stand_in(text, faulty, encoding, errors);
        bytes.remove_prefix(faulty.size());
    }
    converter.finish(text);
    return text;
}

}  // namespace host
