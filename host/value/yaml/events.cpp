#include "host/value/yaml/events.hpp"

namespace host {
namespace {

/// Advice for the usual slips, going by the line at fault.
std::string help_for(std::string_view line) {
    const size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
    if (line.substr(0, indent).find('\t') != line.npos) return "Indent with spaces, not tabs.";
    if (line.find(": {{") != line.npos || line.find("- {{") != line.npos ||
        line.substr(indent).starts_with("{{")) {
        return "A value that starts with {{ needs quotes around all of it: \"{{ name }}\"";
    }
    return "";
}

}  // namespace

Place Mark::place_in(const Source& source) const {
    if (line == 0) return {source.file};
    return {source.file, line, column, source.place_at(source.offset_of(line, 1)).source_line};
}

YamlEvents::YamlEvents(std::string_view text, std::string_view file, const Source* source)
    : text_(text.empty() ? "" : text), file_(file), source_(source) {
    if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const yaml_char_t*>(text_.data()),
                                 text_.size());
}

YamlEvents::~YamlEvents() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
}

Source YamlEvents::as_source() const {
    return source_ != nullptr ? *source_ : Source{std::string(file_), std::string(text_)};
}

void YamlEvents::refuse(Mark mark, Error problem) const {
    const Source source = as_source();
    Place place = mark.place_in(source);
    place.is_in_value = source_ == nullptr;
    if (parser_.encoding != YAML_UTF8_ENCODING) place.source_line.clear();
    if (problem.help().empty()) problem.explain(help_for(place.source_line));
    problem.blame("Invalid YAML").at(std::move(place));
    if (source.secret) problem.withhold_values();
    throw std::move(problem);
}

void YamlEvents::refuse_syntax() const {
    if (parser_.error == YAML_MEMORY_ERROR) throw std::bad_alloc();
    if (parser_.error == YAML_READER_ERROR) {
        const Place place = as_source().place_at(parser_.problem_offset);
        refuse({place.line, place.column},
               Error(parser_.problem).quotes_no_value().explain("Save the text as UTF-8."));
    }
    std::string message = parser_.problem;
    if (parser_.context != nullptr) {
        message += fmt::format(", {} from line {}", parser_.context, parser_.context_mark.line + 1);
    }
    refuse(mark_of(parser_.problem_mark), Error(message).quotes_no_value());
}

}  // namespace host
