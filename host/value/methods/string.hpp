// Lets one method serve both text and bytes.
#pragma once

#include "host/value/methods/groups.hpp"
#include "host/value/parameters.hpp"
#include "host/value/results.hpp"
#include "host/value/text/unicode.hpp"

namespace host::methods {

/// A view of text or bytes. In bytes, each byte outside ASCII reads as a stray byte: it has no
/// case and no class, and is written back as it was.
class String : public std::string_view {
public:
    explicit String(const Value& value)
        : std::string_view(value.text()), bytes_(value.is_bytes()) {}

    Character character(size_t offset) const {
        const char byte = (*this)[offset];
        return bytes_ && !is_ascii(byte) ? Character{stray_byte(byte), 1}
                                         : decode_character(*this, offset);
    }
    size_t next(size_t offset) const { return offset + character(offset).size; }
    size_t previous(size_t offset) const {
        return bytes_ || is_ascii((*this)[offset - 1]) ? offset - 1
                                                       : character_start(*this, offset);
    }
    bool is_space_at(size_t offset) const {
        const char32_t code = character(offset).code;
        return is_space(code) && !(bytes_ && code >= 0x1c && code <= 0x1f);
    }

    /// How many characters lie before an offset.
    size_t index_of(size_t offset) const {
        return bytes_ ? offset : count_characters(substr(0, offset));
    }
    size_t offset_of(size_t index) const { return bytes_ ? index : character_offset(*this, index); }
    size_t character_count() const { return index_of(size()); }
    std::string_view between(size_t start, size_t end) const {
        return {data() + start, end - start};
    }

private:
    bool bytes_;
};

/// An argument that must be text for text, and bytes for bytes.
inline std::string_view string_argument(const Value& self, const Value& argument,
                                        std::string_view what) {
    if (argument.kind() != self.kind()) {
        reject_argument(argument, what, self.is_bytes() ? "bytes" : "str");
    }
    return argument.text();
}

/// Python's bytes(numbers).
Value bytes_of(std::span<const Value> numbers);

}  // namespace host::methods
