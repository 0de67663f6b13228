#include "host/value/yaml/emitter.hpp"

#include "host/support/limits.hpp"

namespace host {
namespace {

yaml_char_t* yaml_text(const char* text) {
    return reinterpret_cast<yaml_char_t*>(const_cast<char*>(text));
}

int append_to(void* out, unsigned char* bytes, size_t size) {
    auto& text = *static_cast<std::string*>(out);
    if (text.size() + size > limits::text_size) return 0;
    text.append(reinterpret_cast<const char*>(bytes), size);
    return 1;
}

}  // namespace

YamlEmitter::Handle::Handle() : yaml_emitter_t() {
    if (yaml_emitter_initialize(this) == 0) throw std::bad_alloc();
}

template <class... Parameters, class... Given>
void YamlEmitter::emit(int (*make_event)(yaml_event_t*, Parameters...), Given... given) {
    yaml_event_t event;
    if (make_event(&event, given...) == 0) fail("YAML cannot hold text that is not UTF-8");
    if (yaml_emitter_emit(&emitter_, &event) != 0) return;
    if (emitter_.error == YAML_MEMORY_ERROR) throw std::bad_alloc();
    if (emitter_.error == YAML_WRITER_ERROR) check_text_size(SIZE_MAX);
    fail("{}", emitter_.problem);
}

YamlEmitter::YamlEmitter(const YamlStyle& style) : style_(style) {
    yaml_emitter_set_output(&emitter_, append_to, &out_);
    yaml_emitter_set_unicode(&emitter_, 1);
    yaml_emitter_set_indent(&emitter_, style.indent);
    yaml_emitter_set_width(&emitter_, style.width);
    yaml_emitter_set_break(&emitter_, style.line_break);
    yaml_emitter_set_canonical(&emitter_, style.canonical);
    std::vector<yaml_tag_directive_t> tags;
    for (const auto& [handle, prefix] : style.tags) {
        tags.push_back({yaml_text(handle.c_str()), yaml_text(prefix.c_str())});
    }
    auto version = style.version;
    emit(yaml_stream_start_event_initialize, YAML_UTF8_ENCODING);
    emit(yaml_document_start_event_initialize, version ? &*version : nullptr, tags.data(),
         tags.data() + tags.size(), !style.explicit_start);
}

void YamlEmitter::scalar(const YamlScalar& scalar) {
    // libyaml checks and copies a tag even when it will leave it out, as it does for any text.
    const char* tag = scalar.quotes_imply_tag && !style_.canonical ? nullptr : scalar.tag;
    emit(yaml_scalar_event_initialize, nullptr, yaml_text(tag), yaml_text(scalar.text.data()),
         static_cast<int>(scalar.text.size()), scalar.plain_implies_tag, scalar.quotes_imply_tag,
         scalar.style);
}

void YamlEmitter::alias(const std::string& anchor) {
    emit(yaml_alias_event_initialize, yaml_text(anchor.c_str()));
}

void YamlEmitter::open(Kind kind, const std::string& anchor, bool flow) {
    const yaml_char_t* name = anchor.empty() ? nullptr : yaml_text(anchor.c_str());
    if (kind == Kind::list) {
        emit(yaml_sequence_start_event_initialize, name, yaml_text(YAML_SEQ_TAG), true,
             flow ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
    } else {
        emit(yaml_mapping_start_event_initialize, name, yaml_text(YAML_MAP_TAG), true,
             flow ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
    }
}

void YamlEmitter::close(Kind kind) {
    emit(kind == Kind::list ? yaml_sequence_end_event_initialize
                            : yaml_mapping_end_event_initialize);
}

std::string YamlEmitter::finish() {
    emit(yaml_document_end_event_initialize, !style_.explicit_end);
    emit(yaml_stream_end_event_initialize);
    return std::move(out_);
}

}  // namespace host
