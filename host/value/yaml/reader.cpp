#include <algorithm>
#include <functional>
#include <optional>

#include "host/support/limits.hpp"
#include "host/support/log.hpp"
#include "host/value/assembler.hpp"
#include "host/value/json/json.hpp"
#include "host/value/print.hpp"
#include "host/value/stored_text.hpp"
#include "host/value/yaml/events.hpp"
#include "host/value/yaml/scalar.hpp"

namespace host {
namespace {

/// "int" for `!!int`, and any other tag as it is.
std::string_view short_tag(std::string_view tag) {
    constexpr std::string_view standard = "tag:yaml.org,2002:";
    return tag.starts_with(standard) ? tag.substr(standard.size()) : tag;
}

std::optional<ScalarType> type_of_tag(std::string_view tag) {
    constexpr std::pair<std::string_view, ScalarType> types[] = {
        {"str", ScalarType::text},      {"python/unicode", ScalarType::text},
        {"null", ScalarType::null},     {"bool", ScalarType::boolean},
        {"int", ScalarType::integer},   {"float", ScalarType::real},
        {"binary", ScalarType::binary}, {"timestamp", ScalarType::timestamp},
        {"merge", ScalarType::merge},
    };
    for (const auto& [name, type] : types) {
        if (short_tag(tag) == name) return type;
    }
    return std::nullopt;
}

/// A `!!set`, or an item of an `!!omap`, as the dict that it was written as. Others stay as they
/// are.
Value as_written(const Value& value) {
    if (!value.is_list() || value.variant() == PH_PLAIN) return value;
    const std::span<const Value> items = value.list().slots();
    Value dict = make_dict();
    if (is_tuple(value)) {
        dict.dict().set(items[0], items[1]);
    } else {
        for (const Value& key : items) dict.dict().set(key, Value());
    }
    return dict;
}

/// Builds values from events. The key `<<` travels as an absent value.
class Reader {
public:
    Reader(std::string_view text, std::string_view file) : events_(text, file, nullptr) {}
    Reader(const SharedSource& source, MarkedVariables::Table* table)
        : events_(source->text, source->file, source.get()), source_(source), table_(table) {}

    Value only_document() {
        events_.next();
        if (events_.next() == YAML_STREAM_END_EVENT) return {};
        Value value = document();
        if (events_.next() != YAML_STREAM_END_EVENT) refuse("a second document starts here");
        return value;
    }

    Value all_documents() {
        events_.next();
        while (events_.next() != YAML_STREAM_END_EVENT) values_.push(document());
        return values_.take_list(0);
    }

private:
    using Marks = MarkedVariables::Marks;
    /// What a node inherits from those around it.
    struct Context {
        size_t depth = 0;
        bool unsafe = false;
        bool is_key = false;
    };
    struct Anchor {
        std::optional<Value> value;  ///< empty until its node ends
        size_t weight = 0;
    };
    /// Where a key and its value stand.
    struct Entry {
        Mark key;
        Mark item;
    };

    [[noreturn]] void refuse(Mark mark, std::string message) const {
        events_.refuse(mark, Error(std::move(message)));
    }
    [[noreturn]] void refuse(const char* message) const {
        events_.refuse(events_.mark(), Error(message).quotes_no_value());
    }
    [[noreturn]] void refuse_tag(const char* node) const {
        refuse(events_.mark(), fmt::format("{} cannot have the tag '{}'", node, events_.tag()));
    }

    Value document() {
        anchors_.clear();
        events_.next();
        Value root = node({});
        events_.next();
        return root;
    }

    bool has_unsafe_tag() const { return source_ && events_.tag() == "!unsafe"; }
    bool has_no_type_tag() const {
        return events_.tag().empty() || events_.tag() == "!" || has_unsafe_tag();
    }
    Mark mark_in(const Context& context) const {
        Mark mark = events_.mark();
        mark.unsafe = context.unsafe || (events_.type() != YAML_ALIAS_EVENT && has_unsafe_tag());
        return mark;
    }

    /// Reads the node that the current event starts.
    Value node(Context context) {
        if (events_.type() == YAML_ALIAS_EVENT) return alias(context);
        if (events_.anchor().empty()) return content(context);
        const auto [entry, is_new] = anchors_.try_emplace(std::string(events_.anchor()));
        if (!is_new) refuse("this anchor is already defined");
        Anchor& anchor = entry->second;
        const size_t weight_before = weight_;
        anchor.value = content(context);
        anchor.weight = weight_ - weight_before;
        return *anchor.value;
    }

    Value alias(Context context) {
        const auto found = anchors_.find(std::string(events_.anchor()));
        if (found == anchors_.end()) refuse("this alias has no anchor before it");
        const auto& [value, weight] = found->second;
        if (!value) refuse("this alias makes a value contain itself");
        weight_ += weight;
        aliased_weight_ += weight;
        if (aliased_weight_ > limits::alias_expansion) {
            refuse(events_.mark(),
                   fmt::format("aliases may stand for at most {} values", limits::alias_expansion));
        }
        if (!context.is_key && value->is_absent()) refuse("'<<' is reserved for keys");
        const auto* stored = context.is_key ? object_as<StoredText>(*value) : nullptr;
        return stored != nullptr ? Value::of_text(stored->text) : copy_of(*value, context.depth);
    }

    /// Ansible keeps an alias apart from its anchor: changing one leaves the other, and to_yaml
    /// writes both out.
    Value copy_of(const Value& value, size_t depth) {
        if (!value.is_container()) return value;
        const size_t inner = checked_depth(depth + 1);
        Value copy =
            value.is_list() ? make_list(value.list().slots(), value.variant()) : make_dict();
        if (value.is_list()) {
            for (Value& item : copy.list().slots()) item = copy_of(item, inner);
        } else {
            copy.dict().copy_slots(value.dict());
            for (Pair& pair : copy.dict().slots()) pair.value = copy_of(pair.value, inner);
        }
        if (table_ == nullptr) return copy;
        Marks marks = (*table_)[value.cell()];
        return recorded(std::move(copy), marks);
    }

    size_t checked_depth(size_t depth) const {
        if (depth <= limits::data_depth) return depth;
        refuse(events_.mark(), fmt::format("data may nest at most {} deep", limits::data_depth));
    }

    Value content(Context context) {
        ++weight_;
        context.unsafe = context.unsafe || has_unsafe_tag();
        if (events_.type() == YAML_SCALAR_EVENT) return scalar(context);
        context.depth = checked_depth(context.depth + 1);
        context.is_key = false;
        return events_.type() == YAML_SEQUENCE_START_EVENT ? sequence(context) : mapping(context);
    }

    ScalarType scalar_type() const {
        if (has_no_type_tag()) {
            const bool is_typed = events_.is_plain() || events_.tag() == "!";
            return is_typed ? plain_scalar_type(events_.text()) : ScalarType::text;
        }
        const std::optional<ScalarType> type = type_of_tag(events_.tag());
        if (!type) refuse_tag("a scalar");
        return *type;
    }

    Value scalar(Context context) {
        const std::string_view text = events_.text();
        const Mark mark = events_.mark();
        weight_ += text.size() / sizeof(Value);
        if (source_ && (events_.tag() == "!vault" || events_.tag() == "!vault-encrypted")) {
            if (context.is_key) refuse("a key cannot be encrypted");
            return make_object<StoredText, Kind::deferred>(StoredText::Use::decrypt, text, source_,
                                                           mark.line, mark.column);
        }
        const ScalarType type = scalar_type();
        if (context.is_key) {
            if (type == ScalarType::text || type == ScalarType::value) return values_.key(text);
            if (type == ScalarType::merge) return Value::absent();
        } else if (type == ScalarType::text && source_) {
            if (context.unsafe) return unsafe_text(text);
            return trusted_text(text, source_, mark.line, mark.column);
        }
        try {
            return scalar_value(type, text);
        } catch (const Error& error) {
            events_.refuse(mark, error);
        }
    }

    Value sequence(Context context) {
        const std::string_view tag = has_no_type_tag() ? "seq" : short_tag(events_.tag());
        const bool of_pairs = tag == "omap" || tag == "pairs";
        if (tag != "seq" && !of_pairs) refuse_tag("a list");
        Marks marks{.start = mark_in(context)};
        const size_t first = values_.size();
        while (events_.next() != YAML_SEQUENCE_END_EVENT) {
            if (table_ != nullptr) marks.items.push_back(mark_in(context));
            values_.push(of_pairs ? pair(context) : node(context));
        }
        return recorded(values_.take_list(first), marks);
    }

    Value pair(Context context) {
        const Mark mark = events_.mark();
        const Value dict = node(context);
        if (!dict.is_dict() || dict.dict().size() != 1) {
            refuse(mark, "each item of an ordered map is a dict with one key");
        }
        const auto& [key, value] = dict.dict().slots()[0];
        return make_list({key, value}, PH_TUPLE);
    }

    Value mapping(Context context) {
        const std::string_view tag = has_no_type_tag() ? "map" : short_tag(events_.tag());
        const bool is_set = tag == "set";
        if (tag != "map" && tag != "python/dict" && !is_set) refuse_tag("a dict");
        Marks marks{.start = mark_in(context)};
        const size_t first = values_.size();
        const size_t first_entry = entries_.size();
        std::vector<Value> bases;
        while (events_.next() != YAML_MAPPING_END_EVENT) read_entry(context, bases);

        Value dict = make_dict(entries_.size() - first_entry);
        for (size_t i = 0; first_entry + i < entries_.size(); ++i) {
            const Entry& entry = entries_[first_entry + i];
            Value& key = values_[first + 2 * i];
            if (!put(dict, marks, key, std::move(values_[first + 2 * i + 1]), entry)) {
                warn_of_duplicate(key, entry.key);
            }
        }
        values_.drop(first);
        entries_.resize(first_entry);
        dict = recorded(std::move(dict), marks);
        if (!bases.empty()) dict = merged(std::move(bases), dict, marks.start);
        return is_set ? keys_as_set(dict) : dict;
    }

    void read_entry(Context context, std::vector<Value>& bases) {
        const Mark key_mark = mark_in(context);
        Value key = node({context.depth, context.unsafe, true});
        if (key.is_container()) refuse(key_mark, "a list or a dict cannot be a key");
        events_.next();
        const Mark item_mark = mark_in(context);
        Value value = node(context);
        if (key.is_absent()) return add_bases(value, item_mark, bases);
        values_.push(std::move(key));
        values_.push(std::move(value));
        entries_.push_back({key_mark, item_mark});
    }

    /// `bases` go from the weakest to the strongest. In a list after `<<`, the first is strongest.
    void add_bases(const Value& value, Mark mark, std::vector<Value>& bases) const {
        const bool is_several = value.is_list() && value.variant() == PH_PLAIN;
        const std::span<const Value> given =
            is_several ? value.list().slots() : std::span<const Value>(&value, 1);
        for (auto base = given.rbegin(); base != given.rend(); ++base) {
            bases.push_back(as_written(*base));
            if (!bases.back().is_dict()) refuse(mark, "'<<' takes a dict or a list of dicts");
        }
    }

    Value merged(std::vector<Value> layers, const Value& own, Mark start) {
        layers.push_back(own);
        Value dict = make_dict(layers[0].dict().size());
        Marks marks{.start = start};
        for (const Value& layer : layers) {
            const bool is_marked = table_ != nullptr && table_->contains(layer.cell());
            const Marks* from = is_marked ? &table_->at(layer.cell()) : nullptr;
            for (size_t i = 0; const auto& [key, value] : layer.dict().slots()) {
                put(dict, marks, key, value,
                    from != nullptr ? Entry{from->keys[i], from->items[i]} : Entry{});
                ++i;
            }
        }
        return recorded(std::move(dict), marks);
    }

    /// False when the dict had the key already.
    bool put(const Value& dict, Marks& marks, const Value& key, Value value, Entry entry) const {
        const size_t size_before = dict.dict().size();
        dict.dict().set(key, std::move(value));
        if (table_ != nullptr) {
            marks.keys.resize(dict.dict().size());
            marks.items.resize(dict.dict().size());
            const size_t position = dict.dict().position(key);
            marks.keys[position] = entry.key;
            marks.items[position] = entry.item;
        }
        return dict.dict().size() > size_before;
    }

    Value keys_as_set(const Value& dict) {
        const size_t first = values_.size();
        for (const Pair& pair : dict.dict().slots()) values_.push(Value(pair.key));
        return values_.take_list(first, PH_SET);
    }

    Value recorded(Value container, Marks& marks) const {
        if (table_ != nullptr) {
            marks.container = container;
            table_->emplace(container.cell(), std::move(marks));
        }
        return container;
    }

    void warn_of_duplicate(const Value& key, Mark mark) const {
        if (!source_) return;
        log_warning(fmt::format("{}:{}:{}: Found duplicate mapping key{}. The last value is used.",
                                source_->file, mark.line, mark.column,
                                source_->secret ? "" : " " + repr(key)));
    }

    YamlEvents events_;
    SharedSource source_;  ///< null when reading data, which has no templates
    MarkedVariables::Table* table_ = nullptr;
    Assembler values_;
    std::vector<Entry> entries_;  ///< of the keys and values in `values_`
    std::unordered_map<std::string, Anchor> anchors_;
    size_t weight_ = 0;  ///< of all that was read, with aliases written out
    size_t aliased_weight_ = 0;
};

Value read_yaml_variables(const SharedSource& source, MarkedVariables::Table* table) {
    Value variables = Reader(source, table).only_document();
    freeze(variables);
    return variables;
}

}  // namespace

Value read_yaml(std::string_view text, std::string_view file) {
    return Reader(text, file).only_document();
}

Value read_yaml_documents(std::string_view text, std::string_view file) {
    return Reader(text, file).all_documents();
}

Value read_variables(const SharedSource& source) {
    const size_t start = source->text.find_first_not_of(" \t\r\n");
    if (start == std::string::npos) return {};
    if (source->text[start] != '{' && source->text[start] != '[') {
        return read_yaml_variables(source, nullptr);
    }
    try {
        return read_json_variables(source);
    } catch (const Error& json_error) {
        try {
            return read_yaml_variables(source, nullptr);
        } catch (const Error&) {
            if (source->file.ends_with(".json")) throw json_error;
            throw;
        }
    }
}

MarkedVariables::MarkedVariables(const SharedSource& source)
    : value_(read_yaml_variables(source, &table_)) {}

const MarkedVariables::Marks& MarkedVariables::marks_of(const Value& container) const {
    static const Marks unknown;
    const auto found = container.is_container() ? table_.find(container.cell()) : table_.end();
    return found == table_.end() ? unknown : found->second;
}

Mark MarkedVariables::start_of(const Value& container) const { return marks_of(container).start; }

Mark MarkedVariables::item_of(const Value& container, size_t position) const {
    const Marks& marks = marks_of(container);
    return position < marks.items.size() ? marks.items[position] : marks.start;
}

Mark MarkedVariables::key_of(const Value& container, size_t position) const {
    const Marks& marks = marks_of(container);
    return position < marks.keys.size() ? marks.keys[position] : marks.start;
}

}  // namespace host
