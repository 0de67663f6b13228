#include "plugins/builtin/regex/translate.hpp"

#include <algorithm>

#include "plugins/builtin/regex/character_set.hpp"

namespace builtin {
namespace {

constexpr size_t most_nesting = 200;

bool is_identifier(std::string_view name) {
    const auto is_part = [](unsigned char c) {
        return c >= 0x80 || c == '_' || is_ascii_letter(c) || is_digit(c);
    };
    return !name.empty() && !is_digit(name[0]) && std::all_of(name.begin(), name.end(), is_part);
}

class Translator {
public:
    explicit Translator(std::string_view pattern) : in_(pattern, "regular expression") {}

    Translation run() {
        Scope scope;
        write_branches(scope);
        if (!in_.at_end()) in_.refuse("a ) that closes nothing");
        return {std::move(out_), std::move(groups_)};
    }

private:
    /// The flags that PCRE2 does not get to see, and where we are.
    struct Scope {
        bool verbose = false;
        bool ascii = false;
        size_t depth = 0;
    };
    /// What came last, since that decides whether a repeat may follow.
    enum class Last : uint8_t { nothing, anchor, atom, repeat };

    void write_branches(Scope& scope) {
        Last last = Last::nothing;
        while (!in_.at_end() && !in_.rest().starts_with(')')) {
            if (skip_comment(scope)) continue;
            if (const std::optional<std::string> repeat = take_repeat()) {
                if (last == Last::repeat) in_.refuse("a repeat of a repeat");
                if (last != Last::atom) in_.refuse("nothing to repeat");
                out_ += *repeat + (in_.take("?") ? "?" : in_.take("+") ? "+" : "");
                last = Last::repeat;
            } else {
                last = write_item(scope);
            }
        }
    }

    bool skip_comment(const Scope& scope) {
        if (in_.take("(?#")) {
            skip_past(")", "missing ) after a comment");
            return true;
        }
        if (!scope.verbose) return false;
        if (in_.take("#")) {
            skip_past("\n", nullptr);
            return true;
        }
        const std::string_view next = in_.rest().substr(0, 1);
        return next.find_first_of(" \t\n\r\v\f") == 0 && in_.take(next);
    }

    /// With no `if_missing`, the pattern's end will do as well.
    void skip_past(std::string_view end, const char* if_missing) {
        while (!in_.take(end) && !(if_missing == nullptr && in_.at_end())) {
            if (in_.take_character(if_missing) == '\\')
                in_.take_character("a backslash at the end");
        }
    }

    std::optional<std::string> take_repeat() {
        for (const char* sign : {"*", "+", "?"}) {
            if (in_.take(sign)) return sign;
        }
        Cursor ahead = in_;
        if (!ahead.take("{") || ahead.take("}")) return std::nullopt;
        const std::string_view fewest = ahead.take_digits();
        std::string repeat = std::string("{").append(fewest.empty() ? "0" : fewest);
        if (ahead.take(",")) repeat.append(",").append(ahead.take_digits());
        if (!ahead.take("}")) return std::nullopt;
        in_ = ahead;
        return repeat + '}';
    }

    Last write_item(Scope& scope) {
        const char32_t c = in_.take_character("");
        has_items_ = has_items_ || c != '(';
        switch (c) {
            case '|': out_ += '|'; return Last::nothing;
            case '^':
            case '$': out_ += static_cast<char>(c); return Last::anchor;
            case '(': return write_group(scope);
            case '\\': return write_escape(scope);
            case '.': out_ += '.'; break;
            case '[': translate_set(in_, out_, scope.ascii); break;
            default: write_literal(out_, c);
        }
        return Last::atom;
    }

    Last write_escape(const Scope& scope) {
        if (const char* anchor = take_anchor(scope.ascii)) {
            out_ += anchor;
            return Last::anchor;
        }
        const std::string_view digits = Cursor(in_).take_digits(2);
        if (digits.empty() || Cursor(in_).take_octal(false)) {
            translate_character_escape(in_, out_, scope.ascii);
        } else {
            write_reference(groups_.find(in_.take_digits(2)));
        }
        return Last::atom;
    }

    const char* take_anchor(bool ascii) {
        if (in_.take("A")) return "\\A";
        if (in_.take("Z")) return "\\z";
        if (in_.take("b")) {
            return ascii ? "(?-i:(?(?<=[0-9A-Za-z_])(?![0-9A-Za-z_])|(?=[0-9A-Za-z_])))" : "\\b";
        }
        if (!in_.take("B")) return nullptr;
        // In Python, \B never matches in empty text.
        return ascii ? "(?!\\A\\z)(?-i:(?(?<=[0-9A-Za-z_])(?=[0-9A-Za-z_])|(?![0-9A-Za-z_])))"
                     : "(?!\\A\\z)\\B";
    }

    void write_reference(std::optional<size_t> group) {
        if (!group) in_.refuse("a reference to an unknown group");
        if (std::find(open_groups_.begin(), open_groups_.end(), *group) != open_groups_.end()) {
            in_.refuse("a reference to a group that is still open");
        }
        out_ += "\\g{" + std::to_string(*group) + '}';
    }

    /// After the opening parenthesis.
    Last write_group(Scope& scope) {
        if (!in_.take("?")) {
            write_capture(scope);
        } else if (in_.take("P<")) {
            name_next_group(in_.take_until('>', "a group's name"));
            write_capture(scope);
        } else if (in_.take("P=")) {
            write_reference(groups_.named(in_.take_until(')', "a group's name")));
        } else if (in_.take("(")) {
            write_body("(?(" + condition(in_.take_until(')', "a condition")) + ')', scope);
        } else if (!write_assertion(scope)) {
            return write_flags(scope);
        }
        return Last::atom;
    }

    /// The inner group makes PCRE2 insist, like Python, that a look behind has one width.
    bool write_assertion(const Scope& scope) {
        for (const std::string kind : {"=", "!", ">", "<=", "<!"}) {
            if (!in_.take(kind)) continue;
            write_body("(?" + kind + "(?:", scope);
            out_ += ')';
            return true;
        }
        return false;
    }

    void name_next_group(std::string_view name) {
        if (!is_identifier(name)) in_.refuse("a group's name must be an identifier");
        if (groups_.named(name)) in_.refuse("two groups have one name");
        groups_.names.emplace_back(name, groups_.count + 1);
    }

    /// A group's number, which may be that of a later group.
    std::string condition(std::string_view reference) const {
        if (const auto group = groups_.named(reference)) return std::to_string(*group);
        if (!is_digits(reference)) in_.refuse("a condition on an unknown group");
        return std::string(reference);
    }

    void write_capture(const Scope& scope) {
        open_groups_.push_back(++groups_.count);
        write_body("(", scope);
        open_groups_.pop_back();
    }

    void write_body(const std::string& opening, Scope scope) {
        if (++scope.depth > most_nesting) {
            in_.refuse("groups may nest at most " + std::to_string(most_nesting) + " deep");
        }
        has_items_ = true;
        out_ += opening;
        write_branches(scope);
        if (!in_.take(")")) in_.refuse("missing ) after a group");
        out_ += ')';
    }

    std::string take_flags(std::string_view known) {
        const std::string_view flags = in_.rest().substr(0, in_.rest().find_first_not_of(known));
        in_.take(flags);
        return std::string(flags);
    }

    /// (?i) for the whole pattern, or (?i-s:...) for a part of it, which may also be just (?:...).
    Last write_flags(Scope& outer) {
        std::string on = take_flags("aimsux");
        const bool has_minus = in_.take("-");
        std::string off = has_minus ? take_flags("imsx") : "";
        const bool is_global = !on.empty() && !has_minus && in_.take(")");
        if (!is_global && (!in_.take(":") || (has_minus && off.empty()))) {
            in_.refuse("unknown flag or extension after (?");
        }
        const auto has = [](const std::string& flags, char c) {
            return flags.find(c) != flags.npos;
        };
        if (on.find_first_of(off) != on.npos || (has(on, 'a') && has(on, 'u'))) {
            in_.refuse("flags that contradict each other");
        }
        Scope scope = outer;
        scope.verbose = (scope.verbose || has(on, 'x')) && !has(off, 'x');
        scope.ascii = (scope.ascii || has(on, 'a')) && !has(on, 'u');
        std::string flags = "(?" + on + '-' + off;
        std::erase_if(flags, [](char c) { return c == 'a' || c == 'u' || c == 'x'; });
        if (!is_global) {
            write_body(flags + ':', scope);
            return Last::atom;
        }
        if (has_items_) in_.refuse("flags for the whole expression must stand at its start");
        out_ += flags + ')';
        outer = scope;
        return Last::nothing;
    }

    Cursor in_;
    std::string out_;
    Groups groups_;
    std::vector<size_t> open_groups_;
    bool has_items_ = false;
};

}  // namespace

Translation translate(std::string_view pattern) { return Translator(pattern).run(); }

}  // namespace builtin
