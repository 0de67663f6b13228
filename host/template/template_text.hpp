// A template's text, and where it came from.
#pragma once

#include "host/value/stored_text.hpp"
#include "host/value/undefined.hpp"

namespace host {

class TemplateText final : public Locator {
public:
    /// All of a file.
    explicit TemplateText(SharedSource source);
    /// A scalar in a YAML or JSON file.
    explicit TemplateText(const StoredText& stored);
    /// Text that is quoted in a file, from about that line and column.
    TemplateText(std::string_view text, const SharedSource& outer, uint32_t line, uint32_t column);
    /// Text that stands in another template at `offset`, as in lookup('env', '{{ name }}').
    TemplateText(std::string_view text, const TemplateText& outer, size_t offset);

    /// With every line break made a line feed, as Jinja reads it. Offsets count in this.
    std::string_view text() const { return normalised_->text; }
    std::string_view original() const { return original_->text; }
    const std::string& file() const { return outer_ ? outer_->file : original_->file; }
    bool is_secret() const override { return original_->secret; }
    bool has_origin_of(const TemplateText& other) const {
        return file() == other.file() && outer_ == other.outer_ && line_ == other.line_ &&
               column_ == other.column_ && is_secret() == other.is_secret();
    }

    Place place_at(size_t offset) const override;
    /// Throws "Syntax error in template: MESSAGE", with its place.
    [[noreturn]] void refuse(size_t offset, std::string message) const;

private:
    SharedSource original_;
    SharedSource normalised_;
    SharedSource outer_;  ///< the file that the text is quoted in, if any
    uint32_t line_ = 0;
    uint32_t column_ = 0;
};

}  // namespace host
