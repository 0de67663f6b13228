// Options written inside a lookup's term: lookup('csvfile', 'tea file=prices.csv col=2').
#pragma once

#include "plugins/builtin/common/lookup.hpp"

namespace builtin {

/// Starts from a call's keywords. A term may then replace any of them.
class TermOptions {
public:
    TermOptions(std::initializer_list<plugin_host::Pair> keywords) : values_(keywords) {}

    bool has(std::string_view name) const { return !values_.find(name).is_absent(); }
    /// None when it was not given.
    Value operator[](std::string_view name) const { return values_.at(name); }
    std::string text(std::string_view name) const {
        return as<std::string>((*this)[name], "'" + std::string(name) + "'");
    }
    int64_t integer(std::string_view name) const { return integer_option((*this)[name], name); }

    void set(std::string_view name, std::string_view value) {
        if (!has(name)) throw Error("there is no option named " + Value(name).repr());
        values_.set(name, value);
    }

    /// Takes each NAME=VALUE of the term, and gives the words that remain.
    std::string take_from(std::string_view term) {
        std::string remaining;
        for (std::string_view rest = trimmed(term); !rest.empty();) {
            const std::string_view gap = rest.substr(0, rest.find_first_not_of(" \n"));
            const std::string_view written = first_word(rest.substr(gap.size()));
            rest.remove_prefix(gap.size() + written.size());
            const std::string word = unescaped(written);
            if (take_option(word)) continue;
            if (!remaining.empty()) remaining += gap;
            for (size_t i = 0; i < written.size(); ++i) {
                if (!written.substr(i).starts_with("\\=")) remaining += written[i];
            }
        }
        return remaining;
    }

private:
    /// Up to the first blank outside quotes.
    static std::string_view first_word(std::string_view text) {
        char quote = 0;
        for (size_t i = 0; i < text.size(); ++i) {
            const char c = text[i];
            if (!quote && (c == ' ' || c == '\n')) return text.substr(0, i);
            if ((c != '"' && c != '\'') || (i > 0 && text[i - 1] == '\\')) continue;
            if (!quote || quote == c) quote = quote ? '\0' : c;
        }
        if (quote) throw Error("a term has a quote that is not closed");
        return text;
    }

    static std::string unescaped(std::string_view word) {
        constexpr std::string_view letters = "\\'\"abfnrtv";
        constexpr std::string_view meanings = "\\'\"\a\b\f\n\r\t\v";
        std::string plain;
        for (size_t i = 0; i < word.size(); ++i) {
            const bool escapes = word[i] == '\\' && i + 1 < word.size();
            const size_t known = escapes ? letters.find(word[i + 1]) : letters.npos;
            plain += known == letters.npos ? word[i] : meanings[known];
            if (known != letters.npos) ++i;
        }
        return plain;
    }

    bool take_option(std::string_view word) {
        size_t equals = word.find('=', 1);
        while (equals != word.npos && word[equals - 1] == '\\') equals = word.find('=', equals + 1);
        if (equals == word.npos) return false;
        std::string_view value = trimmed(word.substr(equals + 1));
        if (value.size() > 1 && value.front() == value.back() &&
            (value.front() == '"' || value.front() == '\'')) {
            value = value.substr(1, value.size() - 2);
        }
        set(word.substr(0, equals), value);
        return true;
    }

    DictBuilder values_;
};

}  // namespace builtin
