// Text as an array of characters, and the classes that Python's patterns put them in.
#pragma once

#include <unictype.h>
#include <unistr.h>

#include <string>
#include <string_view>
#include <vector>

namespace builtin {

inline bool is_space(char32_t code) {
    return (code >= 0x1c && code <= 0x1f) || uc_is_property_white_space(code);
}

inline bool is_word_character(char32_t code) {
    return code == '_' ||
           uc_is_general_category_withtable(code, UC_CATEGORY_MASK_L | UC_CATEGORY_MASK_N);
}

class Letters {
public:
    explicit Letters(std::string_view text) : text_(text) {
        const auto* units = reinterpret_cast<const uint8_t*>(text.data());
        for (size_t at = 0; at < text.size();) {
            ucs4_t code = 0;
            const int size = u8_mbtoucr(&code, units + at, text.size() - at);
            letters_.push_back({code, static_cast<uint32_t>(at)});
            at += size < 0 ? 1 : static_cast<size_t>(size);  // a stray byte is one character
        }
    }

    size_t size() const { return letters_.size(); }
    /// Zero beyond either end, so that a caller may look around freely.
    char32_t operator[](size_t index) const { return index < size() ? letters_[index].code : 0; }
    std::string_view between(size_t start, size_t end) const {
        return text_.substr(offset(start), offset(end) - offset(start));
    }
    /// Where the run of characters that satisfy the predicate ends.
    template <class Predicate>
    size_t skip(size_t index, Predicate belongs) const {
        while (index < size() && belongs(letters_[index].code)) ++index;
        return index;
    }

private:
    struct Letter {
        char32_t code;
        uint32_t offset;
    };

    size_t offset(size_t index) const {
        return index < size() ? letters_[index].offset : text_.size();
    }

    std::string_view text_;
    std::vector<Letter> letters_;
};

}  // namespace builtin
