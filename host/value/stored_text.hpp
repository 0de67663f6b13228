// Text in a variable that is not yet its value: a template to render, or vault text to decrypt.
#pragma once

#include <atomic>
#include <optional>

#include "host/support/source.hpp"
#include "host/value/object.hpp"

namespace host {

class StoredText final : public Object {
public:
    /// `keep` is for `!unsafe` text, which stands for itself but must not pass for its author's.
    enum class Use : uint8_t { render, decrypt, keep };
    /// The template layer keeps the compiled form here, so that it is compiled once.
    struct Compiled {
        virtual ~Compiled() = default;
    };

    StoredText(Use how, std::string_view content, SharedSource from, uint32_t at_line,
               uint32_t at_column)
        : use(how), text(content), source(std::move(from)), line(at_line), column(at_column) {}
    ~StoredText() override { delete compiled.load(); }
    std::string_view type_name() const override { return "str"; }

    const Use use;
    const std::string text;
    const SharedSource source;  ///< the file that it stands in; may be null
    const uint32_t line;        ///< from 1; 0 when unknown
    const uint32_t column;
    mutable std::atomic<const Compiled*> compiled = nullptr;
};

inline bool looks_like_template(std::string_view text) {
    for (size_t at = text.find('{'); at != std::string_view::npos && at + 1 < text.size();
         at = text.find('{', at + 1)) {
        if (text[at + 1] == '{' || text[at + 1] == '%' || text[at + 1] == '#') return true;
    }
    return text.starts_with("#jinja2:");
}

/// Text from a source that may hold templates: deferred if it does, and plain text if not.
inline Value trusted_text(std::string_view text, const SharedSource& source = {}, uint32_t line = 0,
                          uint32_t column = 0) {
    if (!looks_like_template(text)) return Value::of_text(text);
    return make_object<StoredText, Kind::deferred>(StoredText::Use::render, text, source, line,
                                                   column);
}

inline Value unsafe_text(std::string_view text) {
    return make_object<StoredText, Kind::deferred>(StoredText::Use::keep, text, nullptr, 0, 0);
}

/// The text as its file has it, template or not. Nothing for other values and for vault text.
inline std::optional<std::string_view> written_text(const Value& value) {
    if (value.is_text()) return value.text();
    const auto* stored = object_as<StoredText>(value);
    if (stored == nullptr || stored->use == StoredText::Use::decrypt) return std::nullopt;
    return stored->text;
}

}  // namespace host
