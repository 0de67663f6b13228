#include <cmath>
#include <map>

#include "host/support/base64.hpp"
#include "host/support/limits.hpp"
#include "host/value/copy_mark.hpp"
#include "host/value/dict.hpp"
#include "host/value/key_order.hpp"
#include "host/value/list.hpp"
#include "host/value/parameters.hpp"
#include "host/value/print.hpp"
#include "host/value/yaml/emitter.hpp"
#include "host/value/yaml/scalar.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host {
namespace {

[[noreturn]] void refuse(const Value& value) {
    fail("a value of type {} has no YAML form", type_name(require_defined(value)));
}

/// YAML 1.1 takes a number for a real only if it has a point.
std::string real_text(const Value& real) {
    if (std::isnan(real.real())) return ".nan";
    if (std::isinf(real.real())) return real.real() > 0 ? ".inf" : "-.inf";
    std::string text = str(real);
    if (text.find('.') == text.npos) text.insert(text.find('e'), ".0");
    return text;
}

std::string base64_lines(std::string_view bytes) {
    constexpr size_t bytes_in_line = 57;
    std::string lines;
    for (size_t at = 0; at < bytes.size(); at += bytes_in_line) {
        lines += encode_base64(bytes.substr(at, bytes_in_line)) + '\n';
    }
    return lines;
}

class Writer {
public:
    explicit Writer(const YamlStyle& style) : style_(style), emitter_(style) {}

    std::string document(const Value& root) {
        survey(root, {});
        write(root, {});
        return emitter_.finish();
    }

private:
    struct Repeat {
        size_t anchor = 0;  ///< from 1, for a container that comes up more than once
        bool is_written = false;
    };

    /// Where the walk is.
    struct Path {
        Path into(const Value& container) const {
            constexpr uint64_t spread = 0x9e3779b97f4a7c15;
            const bool is_copy = is_separate_copy(container);
            return {deeper(depth), is_copy ? copies * spread + container.extra() : copies};
        }

        size_t depth = 0;
        uint64_t copies = 0;  ///< sums up the separate copies passed: each has its own containers
    };
    using Identity = std::pair<const Cell*, uint64_t>;

    /// A container that nothing else refers to cannot come up twice.
    static bool may_repeat(const Value& container) {
        const bool is_empty_tuple = is_tuple(container) && container.list().size() == 0;
        return __atomic_load_n(&container.cell()->references, __ATOMIC_RELAXED) > 1 &&
               container.extra() != literal_mark && !is_empty_tuple;
    }

    /// Calls `visit` with each item, or each key and value, in the order of writing.
    template <class Visit>
    void for_each_part(const Value& container, bool in_order, Visit visit) const {
        if (container.is_list()) {
            for (const Value& item : container.list().items()) visit(item);
            return;
        }
        std::span<const Pair> pairs = container.dict().pairs();
        std::vector<Pair> sorted;
        try {
            if (in_order && style_.sort_keys) pairs = sorted = sorted_by_key(pairs);
        } catch (const Error&) {  // keys of mixed types keep their order
        }
        for (const auto& [key, value] : pairs) {
            visit(key);
            visit(value);
        }
    }

    /// Numbers the anchors in the order of their first aliases.
    void survey(const Value& value, Path outer) {
        if (!value.is_container()) return;
        check_list_size(++surveyed_);
        const Path path = outer.into(value);
        if (may_repeat(value)) {
            const auto [entry, is_new] = repeats_.try_emplace({value.cell(), path.copies});
            if (!is_new && entry->second.anchor == 0) entry->second.anchor = ++anchor_count_;
            if (!is_new) return;
        }
        size_t containers = 0;
        for_each_part(value, false, [&](const Value& part) { containers += part.is_container(); });
        if (containers == 0) return;
        for_each_part(value, containers > 1, [&](const Value& part) { survey(part, path); });
    }

    void write(const Value& value, Path outer) {
        check_list_size(++written_);
        if (!value.is_container()) return write_scalar(value);
        if (value.variant() == PH_RANGE || value.variant() == PH_GROUP) refuse(value);
        const Path path = outer.into(value);
        std::string anchor;
        if (Repeat* repeat = repeat_of(value, path)) {
            anchor = fmt::format("id{:03}", repeat->anchor);
            if (std::exchange(repeat->is_written, true)) return emitter_.alias(anchor);
        }
        emitter_.open(value.kind(), anchor, is_inline(value));
        for_each_part(value, true, [&](const Value& part) { write(part, path); });
        emitter_.close(value.kind());
    }

    Repeat* repeat_of(const Value& container, Path path) {
        if (anchor_count_ == 0 || container.extra() == literal_mark) return nullptr;
        const auto found = repeats_.find({container.cell(), path.copies});
        return found != repeats_.end() && found->second.anchor != 0 ? &found->second : nullptr;
    }

    bool is_inline(const Value& container) const {
        if (style_.flow) return *style_.flow;
        bool all_plain = !style_.has_scalar_style;
        for_each_part(container, false, [&](const Value& part) {
            all_plain = all_plain && !part.is_container() && !part.is_bytes();
        });
        return all_plain;
    }

    void write_scalar(const Value& value) {
        const auto write_typed = [&](const char* tag, std::string_view text) {
            emitter_.scalar({text, tag, true, false, style_.scalar_style});
        };
        switch (value.kind()) {
            case Kind::text:
                if (value.variant() == PH_MARKUP) refuse(value);
                return emitter_.scalar({value.text(), YAML_STR_TAG,
                                        plain_scalar_type(value.text()) == ScalarType::text, true,
                                        style_.scalar_style});
            case Kind::none: return write_typed(YAML_NULL_TAG, "null");
            case Kind::boolean: return write_typed(YAML_BOOL_TAG, truth(value) ? "true" : "false");
            case Kind::integer:
            case Kind::big_integer: return write_typed(YAML_INT_TAG, str(value));
            case Kind::real: return write_typed(YAML_FLOAT_TAG, real_text(value));
            case Kind::date:
            case Kind::datetime: return write_typed(YAML_TIMESTAMP_TAG, str(value));
            case Kind::bytes:
                return emitter_.scalar({base64_lines(value.text()), "tag:yaml.org,2002:binary",
                                        false, false, YAML_LITERAL_SCALAR_STYLE});
            default: refuse(value);
        }
    }

    const YamlStyle& style_;
    YamlEmitter emitter_;
    std::map<Identity, Repeat> repeats_;
    size_t surveyed_ = 0;
    size_t written_ = 0;
    size_t anchor_count_ = 0;
};

}  // namespace

std::string write_yaml(const Value& value, const Value& options) {
    const YamlStyle style(options);
    return Writer(style).document(value);
}

}  // namespace host
