// An INI file in Python's dialect: values that go on in indented lines, a DEFAULT section that the
// others inherit, and %(name)s references. The C readers have none of these.
#pragma once

#include <unordered_map>

#include "plugins/builtin/common/lookup.hpp"

namespace builtin {

struct IniDialect {
    bool case_sensitive;
    bool allows_no_value;
    bool interpolates;
};

/// One section, with what it inherits.
class IniSection {
public:
    /// Reads the whole of `text`, so a fault in any section is an error.
    IniSection(std::string_view text, const std::string& name, IniDialect dialect);

    /// Inherited ones first.
    const std::vector<std::string>& keys() const { return entries_.order; }
    /// Absent when there is no such key, and none for a key without a value.
    Value find(std::string_view key) const;

private:
    struct Entries {
        std::vector<std::string> order;
        std::unordered_map<std::string, std::optional<std::string>> values;
    };
    class Reader;

    void interpolate(std::string_view text, int depth, std::string& out, size_t& budget) const;

    IniDialect dialect_;
    Entries entries_;
};

}  // namespace builtin
