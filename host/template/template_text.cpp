#include "host/template/template_text.hpp"

namespace host {
namespace {

SharedSource normalise(const SharedSource& source) {
    if (source->text.find('\r') == std::string::npos) return source;
    return make_source(source->file, with_line_feeds(source->text), source->secret);
}

}  // namespace

TemplateText::TemplateText(SharedSource source)
    : original_(std::move(source)), normalised_(normalise(original_)) {
    if (text().size() > UINT32_MAX) fail("{} is too large to be a template", file());
}

TemplateText::TemplateText(const StoredText& stored)
    : TemplateText(stored.text, stored.source, stored.line, stored.column) {}

TemplateText::TemplateText(std::string_view text, const SharedSource& outer, uint32_t line,
                           uint32_t column)
    : TemplateText(make_source(outer ? outer->file : "<variable>", std::string(text),
                               outer && outer->secret)) {
    if (line == 0) return;
    outer_ = outer;
    line_ = line;
    column_ = column;
}

TemplateText::TemplateText(std::string_view text, const TemplateText& outer, size_t offset)
    : TemplateText(make_source(outer.file(), std::string(text), outer.is_secret())) {
    const Place place = outer.place_at(offset);
    outer_ = outer.outer_ ? outer.outer_ : outer.normalised_;
    line_ = place.line;
    column_ = place.column;
}

Place TemplateText::place_at(size_t offset) const {
    if (!outer_) return normalised_->place_at(offset);
    // Quoting, folding and indentation move the text about, so look for it in the file: the longer
    // the stretch around the offset that is found there, the surer the place.
    const size_t start = outer_->offset_of(line_, column_);
    constexpr size_t room_for_indentation = 4;
    const std::string_view quoted =
        std::string_view(outer_->text).substr(start, room_for_indentation * text().size() + 64);
    offset = std::min(offset, text().size());
    const size_t line_start = text().substr(0, offset).rfind('\n') + 1;
    const size_t line_end = std::min(text().find('\n', offset), text().size());
    for (size_t reach = line_end - line_start; reach >= 3; reach /= 2) {
        const size_t first = offset - std::min(reach, offset - line_start);
        const size_t found =
            quoted.find(text().substr(first, std::min(offset + reach, line_end) - first));
        if (found != std::string_view::npos)
            return outer_->place_at(start + found + offset - first);
    }
    return outer_->place_at(start);
}

void TemplateText::refuse(size_t offset, std::string message) const {
    Error error(std::move(message));
    if (!is_secret()) error.quotes_no_value();
    error.blame("Syntax error in template").at(place_at(offset));
    if (is_secret()) error.withhold_values();
    throw std::move(error);
}

}  // namespace host
