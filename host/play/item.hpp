// A part of a playbook, a task file or a vars file, which knows where it stands.
#pragma once

#include <optional>

#include "host/value/stored_text.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host {

class Item {
public:
    struct Entry;

    /// The whole of a file.
    explicit Item(const SharedSource& source);

    /// Frozen, with its templates deferred.
    const Value& value() const { return value_; }
    const std::string& file() const { return document_->source->file; }
    uint32_t line() const { return mark_.line; }
    Place place() const { return mark_.place_in(*document_->source); }
    [[noreturn]] void refuse(std::string message) const;
    [[noreturn]] void refuse(Error error) const;

    bool is_unsafe() const { return mark_.unsafe; }
    /// Its file was decrypted.
    bool is_secret() const { return document_->source->secret; }
    bool is_template() const;
    /// Text, whether or not it is a template.
    bool is_text() const { return written_text(value_).has_value(); }
    /// As it is written. Refuses what is not text.
    std::string text() const;
    /// Text that stands in this item, such as one of its arguments. It may be a template.
    Item part(std::string_view text) const;
    /// This text with its place, to be parsed as an expression.
    Value as_expression() const { return stored(text()); }

    /// A list's items. None has no items, and any other value is its own only item.
    std::vector<Item> items() const;
    /// A dict's entries. Other values have none.
    std::vector<Entry> entries() const;
    std::optional<Item> find(std::string_view key) const;

private:
    struct Document {
        SharedSource source;
        MarkedVariables variables;
    };

    Item(std::shared_ptr<const Document> document, Value value, Mark mark)
        : document_(std::move(document)), value_(std::move(value)), mark_(mark) {}

    Value stored(std::string_view text) const;

    std::shared_ptr<const Document> document_;
    Value value_;
    Mark mark_;
};

struct Item::Entry {
    std::string name;
    Item key;
    Item value;
};

/// "assert" for "ansible.builtin.assert" and "ansible.legacy.assert".
std::string_view short_action(std::string_view name);

/// The name in an entry of `roles:` or `dependencies:`.
std::optional<Item> role_name_in(const Item& entry);

}  // namespace host
