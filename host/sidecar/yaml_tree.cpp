#include "host/sidecar/yaml_tree.hpp"

#include <unistr.h>
#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/yaml/scalar.hpp"

namespace host {
namespace {

constexpr size_t depth_limit = 100;

[[noreturn]] void refuse(const Source& source, size_t offset, std::string message) {
    throw Error(std::move(message)).at(source.place_at(offset));
}

size_t first_stray_byte(std::string_view text) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
    const uint8_t* stray = u8_check(bytes, text.size());
    return stray == nullptr ? text.npos : stray - bytes;
}

void require_plain_text(const Source& source) {
    const std::string& text = source.text;
    if (const size_t stray = first_stray_byte(text); stray != text.npos) {
        throw Error(fmt::format("line {} is not UTF-8", source.place_at(stray).line))
            .explain("Save the file as UTF-8.");
    }
    const auto control = std::find_if(text.begin(), text.end(), [](unsigned char byte) {
        return byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t';
    });
    if (control != text.end()) refuse(source, control - text.begin(), "it has a control character");
}

/// yaml-cpp turns "\_" and "\N" into one Latin-1 byte each.
Value quoted_scalar(std::string_view text) {
    std::string mended;
    for (size_t stray = 0; (stray = first_stray_byte(text)) != text.npos;) {
        mended.append(text.substr(0, stray)).append({'\xc2', text[stray]});
        text.remove_prefix(stray + 1);
    }
    return Value::of_text(mended.append(text));
}

/// yaml-cpp leaves scalars untyped. A date stays as it is written.
Value plain_scalar(std::string_view text) {
    const ScalarType type = plain_scalar_type(text);
    const bool is_typed =
        type == ScalarType::boolean || type == ScalarType::integer || type == ScalarType::real;
    return is_typed ? scalar_value(type, text) : Value::of_text(text);
}

class TreeBuilder : public YAML::EventHandler {
public:
    /// Thrown to stop the parser at the wanted field.
    struct Found {
        std::string text;
    };

    TreeBuilder(const Source& source, std::string_view wanted)
        : source_(source),
          wanted_(wanted),
          skipped_(source.text.size() - without_byte_order_mark(source.text).size()) {}

    const Value& root() const { return root_; }

    [[noreturn]] void refuse_at(const YAML::Mark& mark, std::string message) const {
        refuse(source_, offset_of(mark), std::move(message));
    }

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (std::exchange(started_, true)) {
            refuse_at(mark, "a second document starts here; is the indentation wrong?");
        }
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        add({expects_key() ? Value::of_text("null") : Value()}, mark, anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) refuse_at(mark, "a value contains itself");
        add(found->second, mark, YAML::NullAnchor);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& text) override {
        const bool is_plain = tag == "?";
        if (is_plain && expects_key()) require_colon(mark);
        Value value = is_plain && !expects_key() ? plain_scalar(text) : quoted_scalar(text);
        if (value.is_text() && is_wanted()) throw Found{std::string(value.text())};
        add({std::move(value), text.size() + 1}, mark, anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open_.push_back({{make_list()}, mark, anchor, style});
    }
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open_.push_back({{make_dict()}, mark, anchor, style});
    }
    void OnMapEnd() override { close(); }

private:
    struct Node {
        Value value;
        size_t weight = 1;  ///< roughly its size in bytes, were every alias written out
        size_t depth = 0;
    };
    struct Open {
        Node node;
        YAML::Mark mark;
        YAML::anchor_t anchor;
        YAML::EmitterStyle::value style;
        Value key = Value::absent();  ///< one that waits for its value

        bool is_at(std::string_view name) const { return key.is_text() && key.text() == name; }
    };

    size_t offset_of(const YAML::Mark& mark) const {
        return std::min(skipped_ + std::max(mark.pos, 0), source_.text.size());
    }
    bool expects_key() const {
        return !open_.empty() && open_.back().node.value.is_dict() && open_.back().key.is_absent();
    }
    bool is_wanted() const {
        return !wanted_.empty() && !open_.empty() && open_.back().is_at(wanted_) &&
               (open_.size() == 1 || (open_.size() == 2 && open_[0].is_at("DOCUMENTATION")));
    }

    /// yaml-cpp takes a stray line for a key with no value.
    void require_colon(const YAML::Mark& mark) const {
        if (open_.back().style != YAML::EmitterStyle::Block) return;
        const size_t end = source_.text.find_first_of(":\n", offset_of(mark));
        if (end == std::string::npos || source_.text[end] != ':')
            refuse_at(mark, "a ':' is missing");
    }

    void close() {
        const Open done = std::move(open_.back());
        open_.pop_back();
        add(done.node, done.mark, done.anchor);
    }

    void add(const Node& node, const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) anchors_[anchor] = node;
        if (open_.empty()) {
            root_ = node.value;
            return;
        }
        Open& parent = open_.back();
        parent.node.weight += node.weight;
        parent.node.depth = std::max(parent.node.depth, node.depth + 1);
        if (parent.node.depth > depth_limit) refuse_at(mark, "it is nested too deeply");
        if (parent.node.weight > 2 * sidecar_size_limit)
            refuse_at(mark, "its aliases make it too large");

        if (parent.node.value.is_list()) {
            parent.node.value.list().slots().push_back(node.value);
        } else if (parent.key.is_absent()) {
            if (!node.value.is_text())
                refuse_at(mark, "a key must be text; does a {{ need quotes?");
            parent.key = node.value;
        } else {
            if (parent.is_at("<<")) {
                merge(parent.node.value.dict(), node.value, mark);
            } else {
                parent.node.value.dict().set(parent.key, node.value);
            }
            parent.key = Value::absent();
        }
    }

    void merge(Dict& into, const Value& from, const YAML::Mark& mark) const {
        for (const Value& each : from.is_list() ? from.list().items() : std::span(&from, 1)) {
            if (!each.is_dict()) refuse_at(mark, "only mappings can be merged");
            for (const auto& [key, value] : each.dict().pairs()) {
                if (into.find(key) == nullptr) into.set(key, value);
            }
        }
    }

    const Source& source_;
    std::string_view wanted_;
    size_t skipped_;  ///< yaml-cpp's marks leave out a byte order mark
    bool started_ = false;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, Node> anchors_;
    Value root_;
};

Value build_tree(const Source& source, std::string_view wanted) {
    require_plain_text(source);
    // An unclosed quote would swallow the rest of the file, but it may not hold an end marker.
    std::istringstream stream(source.text + (source.text.ends_with('\n') ? "...\n" : "\n...\n"));
    TreeBuilder builder(source, wanted);
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::DeepRecursion& error) {
        builder.refuse_at(error.mark, "it is nested too deeply");
    } catch (const YAML::Exception& error) {
        const bool is_unclosed = error.msg == YAML::ErrorMsg::DOC_IN_SCALAR;
        builder.refuse_at(error.mark, is_unclosed ? "a quote is never closed" : error.msg);
    }
    return builder.root();
}

}  // namespace

Value read_sidecar_yaml(const Source& source) { return build_tree(source, {}); }

std::optional<std::string> peek_sidecar_field(const Source& source, std::string_view key) {
    try {
        build_tree(source, key);
    } catch (TreeBuilder::Found& found) {
        return std::move(found.text);
    }
    return std::nullopt;
}

}  // namespace host
