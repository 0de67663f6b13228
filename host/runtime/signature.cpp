#include "host/runtime/signature.hpp"

#include <algorithm>

#include "host/support/error.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"

namespace host {
namespace {

using Role = Parameter::Role;

/// Where the first parameter ends: at a comma that is outside its default's JSON.
size_t parameter_end(std::string_view list) {
    int depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < list.size(); ++i) {
        const char c = list[i];
        if (quoted && c == '\\') ++i;
        if (c == '"') quoted = !quoted;
        if (quoted) continue;
        if (c == '[' || c == '{') ++depth;
        if (c == ']' || c == '}') --depth;
        if (c == ',' && depth == 0) return i;
    }
    return list.size();
}

Parameter read_parameter(std::string_view spelled) {
    Parameter parameter;
    std::string_view name = spelled.substr(0, spelled.find_first_of("=?"));
    if (const std::string_view tail = spelled.substr(name.size()); !tail.empty()) {
        parameter.required = false;
        parameter.default_value = tail[0] == '?' ? Value::absent() : read_json(tail.substr(1));
        freeze(parameter.default_value);
    }
    name.remove_prefix(std::min(name.find_first_not_of(' '), name.size()));
    name = name.substr(0, name.find_last_not_of(' ') + 1);
    if (name.starts_with('*')) {
        parameter.role = name.starts_with("**") ? Role::keywords : Role::rest;
        parameter.required = false;
        name.remove_prefix(parameter.role == Role::keywords ? 2 : 1);
    }
    if (name.empty() || name.find_first_of(" *") != std::string_view::npos) {
        fail("'{}' is not a parameter", spelled);
    }
    parameter.name = Value::of_text(name);
    freeze(parameter.name);
    return parameter;
}

/// A tuple or a dict that lasts as long as the process.
const Value& empty(Kind kind) {
    static const Value& both = *[] {
        auto* made = new Value(make_list({make_list({}, PH_TUPLE), make_dict()}));
        freeze(*made);
        return made;
    }();
    return both.list().items()[kind == Kind::dict ? 1 : 0];
}

[[noreturn]] void refuse_keyword(const Signature& signature, const Value& keyword) {
    std::string known;
    for (const Parameter& parameter : signature.parameters()) {
        if (parameter.takes_keyword()) known += (known.empty() ? "" : ", ") + str(parameter.name);
    }
    if (known.empty()) fail("it takes no keyword arguments, but got {}", repr(keyword));
    fail("it has no parameter {}; it has: {}", repr(keyword), known);
}

}  // namespace

Signature::Signature(std::string_view spelled) {
    while (!spelled.empty()) {
        const size_t end = parameter_end(spelled);
        Parameter parameter = read_parameter(spelled.substr(0, end));
        for (const Parameter& earlier : parameters_) {
            if (earlier.name.text() == parameter.name.text()) {
                fail("two parameters are named '{}'", parameter.name.text());
            }
        }
        parameters_.push_back(std::move(parameter));
        spelled.remove_prefix(std::min(end + 1, spelled.size()));
    }
}

Binding::Binding(const Signature& signature, size_t positional_count,
                 std::span<const Pair> keywords)
    : positional_count_(positional_count) {
    using From = Origin::From;
    for (const Pair& keyword : keywords) {
        other_keywords_.push_back(static_cast<uint32_t>(keyword_names_.size()));
        keyword_names_.push_back(Value::of_text(keyword.key.text()));
        freeze(keyword_names_.back());
    }

    uint32_t next = 0;
    bool takes_other_keywords = false;
    const Parameter* missing = nullptr;
    for (const Parameter& parameter : signature.parameters()) {
        const auto named =
            std::find_if(other_keywords_.begin(), other_keywords_.end(), [&](auto i) {
                return parameter.takes_keyword() && keywords[i].key.text() == parameter.name.text();
            });
        const bool is_named = named != other_keywords_.end();
        if (parameter.role == Role::keywords) {
            takes_other_keywords = true;
            origins_.push_back({From::other_keywords});
        } else if (parameter.role == Role::rest) {
            origins_.push_back({From::rest, std::exchange(next, positional_count)});
        } else if (next < positional_count) {
            if (is_named) fail("it got two values for '{}'", parameter.name.text());
            origins_.push_back({From::position, next++});
        } else if (is_named) {
            origins_.push_back({From::keyword, *named});
            other_keywords_.erase(named);
        } else {
            if (parameter.required && missing == nullptr) missing = &parameter;
            origins_.push_back({From::fallback, 0, &parameter.default_value});
        }
    }

    if (next < positional_count) {
        const size_t surplus = positional_count - next;
        fail("it got {} argument{} too many", surplus, surplus == 1 ? "" : "s");
    }
    if (!takes_other_keywords && !other_keywords_.empty()) {
        refuse_keyword(signature, keywords[other_keywords_[0]].key);
    }
    if (missing != nullptr) fail("it needs a value for '{}'", missing->name.text());
    // Most calls leave *rest or **keywords empty, and then need nothing made.
    for (Origin& origin : origins_) {
        if (origin.from == From::rest && origin.index == positional_count) {
            origin = {From::fallback, 0, &empty(Kind::list)};
        } else if (origin.from == From::other_keywords && other_keywords_.empty()) {
            origin = {From::fallback, 0, &empty(Kind::dict)};
        }
    }
    direct_ = std::all_of(origins_.begin(), origins_.end(),
                          [](const Origin& origin) { return origin.from == From::position; });
}

bool Binding::has_keywords(std::span<const Pair> keywords) const {
    return std::equal(
        keyword_names_.begin(), keyword_names_.end(), keywords.begin(),
        [](const Value& name, const Pair& keyword) { return name.text() == keyword.key.text(); });
}

void Binding::arrange(const Arguments& arguments, ph_value* out, std::vector<Value>& kept) const {
    for (const Origin& origin : origins_) {
        const Value* value = origin.fallback;
        switch (origin.from) {
            case Origin::From::fallback: break;
            case Origin::From::position: value = &arguments.positional[origin.index]; break;
            case Origin::From::keyword: value = &arguments.keywords[origin.index].value; break;
            case Origin::From::rest: {
                const auto rest = arguments.positional.subspan(origin.index);
                value = &kept.emplace_back(make_list({rest.begin(), rest.end()}, PH_TUPLE));
                break;
            }
            case Origin::From::other_keywords:
                value = &kept.emplace_back(make_dict(other_keywords_.size()));
                for (const uint32_t index : other_keywords_) {
                    value->dict().set(keyword_names_[index], arguments.keywords[index].value);
                }
                break;
        }
        value->lend(*out++);
    }
}

}  // namespace host
