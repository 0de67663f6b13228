#include "plugins/builtin/files/ini_file.hpp"

#include "plugins/builtin/common/ascii.hpp"

namespace builtin {
namespace {

constexpr int deepest_reference = 10;
constexpr size_t most_references = 100'000;

/// As Python strips it, so a no-break space goes too.
std::string_view stripped(std::string_view text) {
    if (is_ascii(text)) return trimmed(text);
    const Value rest = plugin_host::call_method(text, "lstrip");
    const Value core = plugin_host::call_method(rest, "rstrip");
    return text.substr(text.size() - rest.text().size(), core.text().size());
}

std::string folded(std::string_view key, const IniDialect& dialect) {
    return dialect.case_sensitive ? std::string(key)
                                  : plugin_host::call_method(key, "lower").to_string();
}

}  // namespace

class IniSection::Reader {
public:
    Reader(std::string_view text, IniDialect dialect) : dialect_(dialect) {
        for (const std::string_view line : lines_of(text)) read_line(line);
    }

    std::unordered_map<std::string, Entries> sections{{"DEFAULT", {}}};

private:
    // No message quotes the line, which may hold a password.
    [[noreturn]] void fail(const std::string& problem) const {
        throw Error("line " + std::to_string(line_number_) + " " + problem);
    }

    void read_line(std::string_view line) {
        ++line_number_;
        const std::string_view content = stripped(line);
        if (content.empty()) ++blank_lines_;
        if (content.empty() || content.front() == '#' || content.front() == ';') return;

        const size_t indent = content.data() - line.data();
        const size_t blank_lines = std::exchange(blank_lines_, 0);
        if (value_ && indent > indent_) {
            if (!*value_) fail("continues a key that has no value");
            (*value_)->append(blank_lines + 1, '\n').append(content);
            return;
        }
        indent_ = indent;
        const size_t close = content.rfind(']');
        if (content.front() == '[' && close != content.npos && close > 1) {
            open_section(std::string(content.substr(1, close - 1)));
        } else {
            read_entry(content);
        }
    }

    void open_section(const std::string& name) {
        const auto [section, is_new] = sections.try_emplace(name);
        if (!is_new && name != "DEFAULT") fail("repeats the section " + Value(name).repr());
        section_ = &section->second;
        value_ = nullptr;
    }

    void read_entry(std::string_view content) {
        if (!section_) fail("comes before any [section]");
        const size_t sign = content.find_first_of("=:");
        if (sign == 0 || (sign == content.npos && !dialect_.allows_no_value)) {
            fail("is not KEY = VALUE");
        }
        const std::string key = folded(stripped(content.substr(0, sign)), dialect_);
        const auto [entry, is_new] = section_->values.try_emplace(key);
        if (!is_new) fail("repeats the key " + Value(key).repr());
        section_->order.push_back(key);
        value_ = &entry->second;
        if (sign != content.npos) *value_ = stripped(content.substr(sign + 1));
    }

    IniDialect dialect_;
    Entries* section_ = nullptr;
    std::optional<std::string>* value_ = nullptr;
    size_t indent_ = 0;
    size_t blank_lines_ = 0;
    size_t line_number_ = 0;
};

IniSection::IniSection(std::string_view text, const std::string& name, IniDialect dialect)
    : dialect_(dialect) {
    Reader reader(text, dialect);
    const auto own = reader.sections.find(name);
    if (own == reader.sections.end()) throw Error("there is no section " + Value(name).repr());
    entries_ = reader.sections["DEFAULT"];
    for (const std::string& key : own->second.order) {
        if (entries_.values.insert_or_assign(key, own->second.values[key]).second) {
            entries_.order.push_back(key);
        }
    }
}

Value IniSection::find(std::string_view key) const {
    const auto entry = entries_.values.find(folded(key, dialect_));
    if (entry == entries_.values.end()) return Value::scalar(PH_ABSENT);
    const std::optional<std::string>& value = entry->second;
    if (!value || !dialect_.interpolates) return plugin_host::to_value(value);
    std::string expanded;
    size_t budget = most_references;
    interpolate(*value, 1, expanded, budget);
    return expanded;
}

void IniSection::interpolate(std::string_view text, int depth, std::string& out,
                             size_t& budget) const {
    for (size_t percent = 0; (percent = text.find('%')) != text.npos;) {
        if (depth > deepest_reference) {
            refuse_over("a value refers to itself, or to others more than ", deepest_reference,
                        " deep");
        }
        if (budget-- == 0) refuse_over("a value has more than ", most_references, " references");
        check_text_size(out.size());
        out += text.substr(0, percent);
        text.remove_prefix(percent + 1);
        if (text.starts_with('%')) {
            out += '%';
            text.remove_prefix(1);
            continue;
        }
        const size_t close = text.find(')');
        if (!text.starts_with('(') || close == text.npos || !text.substr(close).starts_with(")s")) {
            throw Error("a % in a value must begin %% or %(key)s, unless interpolation=false");
        }
        const std::string key = folded(text.substr(1, close - 1), dialect_);
        const auto entry = entries_.values.find(key);
        if (entry == entries_.values.end() || !entry->second) {
            throw Error("a value refers to the missing key " + Value(key).repr());
        }
        interpolate(*entry->second, depth + 1, out, budget);
        text.remove_prefix(close + 2);
    }
    out += text;
}

}  // namespace builtin
