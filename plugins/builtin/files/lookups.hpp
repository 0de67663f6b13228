// The lookups that find and read files.
#pragma once

#include "plugins/builtin/common/lookup_files.hpp"

namespace builtin {

namespace defaults {
inline constexpr const char* csv_file = "ansible.csv";
inline constexpr const char* csv_delimiter = "TAB";
inline constexpr int csv_column = 1;
inline constexpr int csv_key_column = 0;
inline constexpr const char* ini_file = "ansible.ini";
inline constexpr const char* ini_section = "global";
inline constexpr const char* ini_type = "ini";
inline constexpr const char* encoding = "utf-8";
}  // namespace defaults

Values csvfile(Rest terms, const Value& file, const Value& column, const Value& key_column,
               const Value& delimiter, const Value& fallback, const Value& encoding);

Values first_found(Rest terms, const Value& files, const Value& paths, const Value& skip);

Values ini(Rest terms, const Value& file, const Value& section, const Value& type,
           const Value& is_pattern, const Value& fallback, const Value& encoding,
           plugin_host::Truthy case_sensitive, const Value& allow_no_value, const Value& allow_none,
           const Value& interpolation);

/// Without the byte order mark that a spreadsheet or an editor may have put first.
inline Value decoded(const std::string& content, const Value& encoding) {
    const Value text = plugin_host::call_method(Value::bytes(content), "decode", {encoding});
    return plugin_host::call_method(text, "removeprefix", {"\ufeff"});
}

/// A `default` that is a list gives its items, and none gives nothing.
inline void append_default(const Value& fallback, Values& out) {
    if (is_plain_list(fallback)) {
        for (const Value& item : fallback.items()) out.push_back(item);
    } else if (is_given(fallback)) {
        out.push_back(fallback);
    }
}

}  // namespace builtin
