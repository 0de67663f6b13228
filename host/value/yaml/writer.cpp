#include <algorithm>
#include <cmath>

#include "host/support/base64.hpp"
#include "host/support/limits.hpp"
#include "host/value/compare.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/undefined.hpp"
#include "host/value/yaml/anchors.hpp"
#include "host/value/yaml/emitter.hpp"
#include "host/value/yaml/quick_emitter.hpp"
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

bool holds_only_plain_scalars(const Value& container) {
    const auto is_plain = [](const Value& part) {
        return !part.is_container() && !part.is_bytes();
    };
    if (container.is_list()) {
        const std::span<const Value> items = container.list().items();
        return std::all_of(items.begin(), items.end(), is_plain);
    }
    const std::span<const Pair> pairs = container.dict().pairs();
    return std::all_of(pairs.begin(), pairs.end(), [&](const Pair& pair) {
        return is_plain(pair.key) && is_plain(pair.value);
    });
}

template <class Emitter>
class Writer {
public:
    Writer(const YamlStyle& style, KeyOrder& order, YamlAnchors& anchors)
        : style_(style), order_(order), anchors_(anchors), emitter_(style) {}

    /// Nothing when the emitter gives up.
    std::optional<std::string> document(const Value& root) {
        write(root, {});
        if (emitter_.has_given_up()) return std::nullopt;
        return emitter_.finish();
    }

private:
    void write(const Value& value, YamlPath outer) {
        if (emitter_.has_given_up()) return;
        check_list_size(++written_);
        if (!value.is_container()) return write_scalar(value);
        write_container(value, outer.into(value));
    }

    void write_container(const Value& container, YamlPath path) {
        if (container.variant() == PH_RANGE || container.variant() == PH_GROUP) refuse(container);
        std::string name;
        if (YamlAnchors::Anchor* anchor = anchors_.find(container, path)) {
            name = fmt::format("id{:03}", anchor->number);
            if (std::exchange(anchor->is_written, true)) return emitter_.alias(name);
        }
        emitter_.open(container.kind(), name, is_inline(container));
        if (container.is_list()) {
            for (const Value& item : container.list().items()) write(item, path);
        } else {
            order_.for_each(container.dict().pairs(), [&](const Pair& pair) {
                write(pair.key, path);
                write(pair.value, path);
            });
        }
        emitter_.close(container.kind());
    }

    bool is_inline(const Value& container) const {
        if (!truth(container)) return true;
        if (style_.flow) return *style_.flow;
        return !style_.has_scalar_style && holds_only_plain_scalars(container);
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
    KeyOrder& order_;
    YamlAnchors& anchors_;
    Emitter emitter_;
    size_t written_ = 0;
};

}  // namespace

std::string write_yaml(const Value& value, const Value& options) {
    const YamlStyle style(options);
    KeyOrder order(style.sort_keys, KeyOrder::Mixed::leave_unsorted);
    YamlAnchors anchors(value, order);
    std::optional<std::string> text;
    if (anchors.empty()) text = Writer<QuickYamlEmitter>(style, order, anchors).document(value);
    if (!text) text = Writer<YamlEmitter>(style, order, anchors).document(value);
    return std::move(*text);
}

}  // namespace host
