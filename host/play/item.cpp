#include "host/play/item.hpp"

#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"

namespace host {

Item::Item(const SharedSource& source)
    : document_(std::make_shared<const Document>(Document{source, MarkedVariables(source)})),
      value_(document_->variables.value()),
      mark_(value_.is_container() ? document_->variables.start_of(value_) : Mark{1, 1}) {}

void Item::refuse(std::string message) const { refuse(Error(std::move(message))); }

void Item::refuse(Error error) const {
    if (is_secret()) error.withhold_values();
    throw Error(error.at(place()));
}

bool Item::is_template() const {
    const auto* stored = object_as<StoredText>(value_);
    return stored != nullptr && stored->use == StoredText::Use::render;
}

std::string Item::text() const {
    if (!is_text()) refuse("Text is needed here.");
    return std::string(*written_text(value_));
}

Value Item::stored(std::string_view text) const {
    Value made = make_object<StoredText, Kind::deferred>(
        StoredText::Use::render, text, document_->source, mark_.line, mark_.column);
    freeze(made);
    return made;
}

Item Item::part(std::string_view text) const {
    const bool is_deferred = looks_like_template(text) && !is_unsafe();
    return {document_, is_deferred ? stored(text) : Value::of_text(text), mark_};
}

std::vector<Item> Item::items() const {
    if (value_.is_none()) return {};
    if (!value_.is_list()) return {*this};
    std::vector<Item> items;
    for (const Value& item : value_.list().slots()) {
        items.push_back({document_, item, document_->variables.item_of(value_, items.size())});
    }
    return items;
}

std::vector<Item::Entry> Item::entries() const {
    std::vector<Entry> entries;
    if (!value_.is_dict()) return entries;
    const MarkedVariables& marks = document_->variables;
    for (const auto& [key, value] : value_.dict().slots()) {
        const size_t position = entries.size();
        entries.push_back({str(key),
                           {document_, key, marks.key_of(value_, position)},
                           {document_, value, marks.item_of(value_, position)}});
    }
    return entries;
}

std::optional<Item> Item::find(std::string_view key) const {
    if (!value_.is_dict()) return std::nullopt;
    const size_t position = value_.dict().position(Value::of_text(key));
    if (position == Dict::missing) return std::nullopt;
    return Item(document_, value_.dict().slots()[position].value,
                document_->variables.item_of(value_, position));
}

std::string_view short_action(std::string_view name) {
    for (const std::string_view prefix : {"ansible.builtin.", "ansible.legacy."}) {
        if (name.starts_with(prefix)) return name.substr(prefix.size());
    }
    return name;
}

std::optional<Item> role_name_in(const Item& entry) {
    if (entry.is_text()) return entry;
    const std::optional<Item> role = entry.find("role");
    return role ? role : entry.find("name");
}

}  // namespace host
