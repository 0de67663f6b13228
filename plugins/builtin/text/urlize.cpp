// urlize: turns the addresses in a text into HTML links.
#include <algorithm>
#include <functional>
#include <set>

#include "plugins/builtin/text/filters.hpp"
#include "plugins/builtin/text/letters.hpp"

namespace builtin {
namespace {

constexpr std::string_view web_address =
    R"((?i)(?:)"
    R"((?:https?://|www\.)(?:[\w%-]+\.)*(?:[a-z]{2,63}|xn--[\w%]{2,59}))"  // announced
    R"(|(?:[\w%-]{2,63}\.)+(?:com|net|int|edu|gov|org|info|mil))"          // by its ending
    R"(|https?://(?:\d{1,3}(?:\.\d{1,3}){3}|\[(?:[\da-f]{0,4}:){2}(?:[\da-f]{0,4}:?){1,6}\]))"
    R"()(?::\d{1,5})?(?:[/?#]\S*)?$)";
constexpr std::string_view mail_address = R"(\S+@\w[\w.-]*\.\w+$)";
constexpr std::string_view scheme_prefix = R"([\w.+-]{2,}:/{0,2}\Z)";

size_t count_in(std::string_view text, std::string_view part) {
    size_t count = 0;
    for (size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) ++count;
    return count;
}

/// An escaped word, less the punctuation around it. A bracket that it opens may close inside it.
std::string_view core_of(std::string_view word) {
    while (word.starts_with('(') || word.starts_with("&lt;"))
        word.remove_prefix(word[0] == '(' ? 1 : 4);
    std::string_view core = word;
    while (core.ends_with("&gt;") || core.ends_with(')') || core.ends_with('.') ||
           core.ends_with(',')) {
        core.remove_suffix(core.back() == ';' ? 4 : 1);
    }
    using Brackets = std::pair<std::string_view, std::string_view>;
    for (const auto& [opener, closer] : {Brackets{"(", ")"}, Brackets{"&lt;", "&gt;"}}) {
        size_t opened = count_in(core, opener);
        if (opened <= count_in(core, closer)) continue;
        for (size_t at = 0;
             opened > 0 && (at = word.find(closer, core.size())) != std::string_view::npos;
             --opened) {
            core = word.substr(0, at + closer.size());
        }
    }
    return core;
}

std::string link_attributes(bool nofollow, const Value& target, const Value& rel) {
    std::set<std::string> relations{"noopener"};
    if (nofollow) relations.emplace("nofollow");
    if (rel.truth()) {
        for (const Value& word :
             call_method(plugin_host::as<std::string>(rel, "rel"), "split").items()) {
            relations.emplace(word.text());
        }
    }
    const Value joined = call_method(" ", "join", {plugin_host::to_value(relations)});
    return xmlattr(
        plugin_host::DictBuilder{{"rel", joined}, {"target", target.truth() ? target : Value()}},
        {true});
}

struct Linker {
    bool matches(std::string_view text, std::string_view pattern) const {
        return match({text, pattern}).truth();
    }

    static std::string link(std::string_view implied, std::string_view address,
                            std::string_view attributes, std::string_view label) {
        return std::string("<a href=\"")
            .append(implied)
            .append(address)
            .append("\"")
            .append(attributes)
            .append(">")
            .append(label)
            .append("</a>");
    }

    std::string shortened(std::string_view address) const {
        const Letters letters(address);
        const auto size = static_cast<int64_t>(letters.size());
        if (!limit || size <= *limit) return std::string(address);
        const int64_t kept = *limit < 0 ? std::max<int64_t>(size + *limit, 0) : *limit;
        return std::string(letters.between(0, static_cast<size_t>(kept))) + "...";
    }

    std::string linked(std::string_view word) const {
        if (word.find_first_of(".:") == std::string_view::npos) return std::string(word);
        if (matches(word, web_address)) {
            const bool has_scheme = word.starts_with("http://") || word.starts_with("https://");
            return link(has_scheme ? "" : "https://", word, attributes, shortened(word));
        }
        if (word.starts_with("mailto:") && matches(word.substr(7), mail_address))
            return link("", word, "", word.substr(7));
        const bool may_be_mail = word.find(':') == std::string_view::npos &&
                                 !word.starts_with("www.") && !word.starts_with('@');
        if (may_be_mail && matches(word, mail_address)) return link("mailto:", word, "", word);
        const auto introduces = [&](const Value& scheme) {
            return word.starts_with(scheme.text()) && word != scheme.text();
        };
        return std::any_of(schemes.begin(), schemes.end(), introduces)
                   ? link("", word, attributes, word)
                   : std::string(word);
    }

    std::string attributes;
    std::optional<int64_t> limit;
    std::span<const Value> schemes;
    plugin_host::Plugin match{PH_TEST, "ansible.builtin.match"};
};

}  // namespace

std::string urlize(const Printed& input, std::optional<int64_t> trim_url_limit, Truthy nofollow,
                   const Value& target, const Value& rel,
                   const std::optional<plugin_host::Iterable>& extra_schemes) {
    Linker linker{link_attributes(nofollow, target, rel), trim_url_limit};
    if (extra_schemes) linker.schemes = *extra_schemes;
    for (const Value& scheme : linker.schemes) {
        if (scheme.is_text() && linker.matches(scheme.text(), scheme_prefix)) continue;
        throw Error("each of extra_schemes must be a prefix such as 'ftp://' or 'tel:', not " +
                    scheme.repr());
    }
    const Value escaped = escape(input);
    const Letters text(escaped.text());
    std::string result;
    for (size_t at = 0; at < text.size();) {
        const size_t end = text.skip(at, std::not_fn(is_space));
        const size_t next = text.skip(end, is_space);
        const std::string_view piece = text.between(at, next);
        const std::string_view core = core_of(text.between(at, end));
        result.append(piece.begin(), core.begin())
            .append(linker.linked(core))
            .append(core.end(), piece.end());
        at = next;
    }
    return result;
}

}  // namespace builtin
