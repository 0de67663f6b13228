// The ini lookup. ini_file.hpp reads the file.
#include "plugins/builtin/common/term_options.hpp"
#include "plugins/builtin/files/ini_file.hpp"
#include "plugins/builtin/files/lookups.hpp"

namespace builtin {
namespace {

/// Reads "KEY NAME=VALUE...", and gives the key. Both it and the values may have blanks in them.
std::string take_options(std::string_view term, TermOptions& options) {
    if (term.find('=') == term.npos && trimmed(term).find(' ') == term.npos) {
        return std::string(term);
    }
    std::vector<std::string> phrases(1);
    for (const std::string_view word : split_at(term, blanks)) {
        const size_t equals = word.find('=');
        if (equals != word.npos && options.has(word.substr(0, equals))) phrases.emplace_back();
        if (!word.empty() && !phrases.back().empty()) phrases.back() += ' ';
        phrases.back() += word;
    }
    for (const std::string_view phrase : phrases) {
        const size_t equals = phrase.find('=');
        if (equals != phrase.npos) options.set(phrase.substr(0, equals), phrase.substr(equals + 1));
    }
    if (phrases.front().empty()) throw Error("a term must begin with the key to look for");
    return phrases.front();
}

IniSection read_section(const TermOptions& options, IniDialect dialect) {
    const std::string type = options.text("type");
    if (type != "ini" && type != "properties") {
        throw Error("'type' must be 'ini' or 'properties', not " + Value(type).repr());
    }
    const std::string file = require_file(options.text("file"));
    const Value text = decoded(read_plain_text(file), options["encoding"]);
    try {
        if (type == "ini") return {text.text(), options.text("section"), dialect};
        return {"[java_properties]\n" + text.to_string(), "java_properties", dialect};
    } catch (const Error& error) {
        throw Error(file + ": " + error.what());
    }
}

void append_matches(const IniSection& section, const Value& pattern, bool interpolates,
                    Values& out) {
    const plugin_host::Plugin matches(PH_TEST, "ansible.builtin.match");
    for (const std::string& key : section.keys()) {
        const Value value = section.find(key);
        if (!matches({key, pattern}).truth()) continue;
        out.push_back(value.is_none() && interpolates ? Value("") : value);
    }
}

}  // namespace

Values ini(Rest terms, const Value& file, const Value& section, const Value& type,
           const Value& is_pattern, const Value& fallback, const Value& encoding,
           plugin_host::Truthy case_sensitive, const Value& allow_no_value, const Value& allow_none,
           const Value& interpolation) {
    // As in Ansible, a term may name the dialect's options, but only keywords set them.
    const IniDialect dialect{case_sensitive, flag_option(allow_no_value) || flag_option(allow_none),
                             flag_option(interpolation, true)};
    TermOptions options{{"file", or_default(file, defaults::ini_file)},
                        {"section", or_default(section, defaults::ini_section)},
                        {"type", or_default(type, defaults::ini_type)},
                        {"re", is_pattern},
                        {"default", or_default(fallback, "")},
                        {"encoding", or_default(encoding, defaults::encoding)},
                        {"case_sensitive", {}},
                        {"allow_no_value", {}},
                        {"interpolation", {}}};
    Values values;
    for (const Value& term : terms) {
        const std::string key = take_options(term_text(term), options);
        const IniSection entries = read_section(options, dialect);
        if (flag_option(options["re"])) {
            append_matches(entries, key, dialect.interpolates, values);
        } else {
            const Value found = entries.find(key);
            append_default(found.is_absent() ? options["default"] : found, values);
        }
    }
    return values;
}

}  // namespace builtin
