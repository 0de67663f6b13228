// Text as an array of characters, and the classes that Python's patterns put them in.
#pragma once

#include <unictype.h>
#include <unistr.h>

#include <string>
#include <string_view>
#include <vector>

#include "plugins/builtin/common/ascii.hpp"

namespace builtin {

inline bool is_space(char32_t code) {
    if (code >= 0x80) return uc_is_property_white_space(code);
    return code <= ' ' && (code >= 0x1c || (code >= '\t' && code <= '\r'));
}

inline bool is_word_character(char32_t code) {
    if (code < 0x80) return is_ascii_letter(code) || is_digit(code) || code == '_';
    return uc_is_general_category_withtable(code, UC_CATEGORY_MASK_L | UC_CATEGORY_MASK_N);
}

class Letters {
public:
    explicit Letters(std::string_view text) : text_(text), size_(text.size()) {
        if (is_ascii(text)) return;
        const auto* units = reinterpret_cast<const uint8_t*>(text.data());
        for (size_t at = 0; at < text.size();) {
            ucs4_t code = 0;
            const int size = u8_mbtoucr(&code, units + at, text.size() - at);
            letters_.push_back({code, static_cast<uint32_t>(at)});
            at += size < 0 ? 1 : static_cast<size_t>(size);  // a stray byte is one character
        }
        size_ = letters_.size();
    }

    size_t size() const { return size_; }
    /// Zero beyond either end, so that a caller may look around freely.
    char32_t operator[](size_t index) const {
        if (index >= size_) return 0;
        return letters_.empty() ? static_cast<char32_t>(text_[index]) : letters_[index].code;
    }
    std::string_view between(size_t start, size_t end) const {
        return text_.substr(offset(start), offset(end) - offset(start));
    }
    /// Where the run of characters that satisfy the predicate ends.
    template <class Predicate>
    size_t skip(size_t index, Predicate belongs) const {
        while (index < size() && belongs((*this)[index])) ++index;
        return index;
    }

private:
    struct Letter {
        char32_t code;
        uint32_t offset;
    };

    size_t offset(size_t index) const {
        if (index >= size_) return text_.size();
        return letters_.empty() ? index : letters_[index].offset;
    }

    std::string_view text_;
    size_t size_;
    std::vector<Letter> letters_;  ///< empty for ASCII, where a byte is a character
};

}  // namespace builtin
