// What a filter looks at in each item: an attribute, perhaps in lower case.
#pragma once

#include <plugin_host/services.hpp>
#include <vector>

#include "plugins/builtin/common/kinds.hpp"

namespace builtin {

using namespace plugin_host;

/// An `attribute` argument, such as "nics.0.address". None leads to the item itself.
class AttributePath {
public:
    explicit AttributePath(const Value& attribute);

    /// The result may be undefined.
    Value follow(const Value& item) const {
        if (first_step_.is_none()) return item;
        Value found = item.subscript(first_step_);
        for (const Value& step : later_steps_) found = found.subscript(step);
        return found;
    }
    /// `fallback` takes the place of each step's result that is undefined.
    Value follow_or(const Value& item, const Value& fallback) const;
    Value require(const Value& item) const { return require_defined(follow(item)); }

private:
    Value first_step_;  ///< apart, since it is nearly always the only one
    std::vector<Value> later_steps_;
};

/// Text in lower case, and anything else as it is.
Value fold_case(const Value& value);

/// What an item is sorted, grouped or told apart by.
class ItemKey {
public:
    ItemKey(const Value& attribute, bool case_sensitive)
        : path_(attribute), case_sensitive_(case_sensitive) {}

    Value operator()(const Value& item) const {
        const Value key = path_.require(item);
        return case_sensitive_ ? key : fold_case(key);
    }
    const AttributePath& path() const { return path_; }

private:
    AttributePath path_;
    bool case_sensitive_;
};

/// Calls `visit` with each part of the text between separators.
template <class Visit>
void for_each_part(std::string_view text, char separator, Visit visit) {
    for (size_t end = text.find(separator); end != text.npos; end = text.find(separator)) {
        visit(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    visit(text);
}

}  // namespace builtin
