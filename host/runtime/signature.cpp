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

/// Most calls leave *rest and **keywords empty, and then need nothing made.
const Value& default_of(const Parameter& parameter) {
    static const Value& empties = *[] {
        auto* made = new Value(make_list({make_list({}, PH_TUPLE), make_dict()}));
        freeze(*made);
        return made;
    }();
    if (parameter.role == Role::single) return parameter.default_value;
    return empties.list().items()[parameter.role == Role::keywords ? 1 : 0];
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
    for (const Pair& keyword : keywords) {
        freeze(keywords_.emplace_back(Keyword{Value::of_text(keyword.key.text())}).name);
    }

    size_t unplaced = positional_count;
    const Parameter* missing = nullptr;
    for (const Parameter& parameter : signature.parameters()) {
        const size_t place = defaults_.size();
        defaults_.push_back(default_of(parameter).raw());
        if (parameter.role == Role::keywords) {
            other_keywords_ = place;
        } else if (parameter.role == Role::rest) {
            if (std::exchange(unplaced, 0) > 0) rest_ = place;
        } else if (take_keyword(parameter, place)) {
            if (unplaced > 0) fail("it got two values for '{}'", parameter.name.text());
        } else if (unplaced > 0) {
            --unplaced;
            places_.push_back(place);
        } else if (parameter.required && missing == nullptr) {
            missing = &parameter;
        }
    }

    if (unplaced > 0) fail("it got {} argument{} too many", unplaced, unplaced == 1 ? "" : "s");
    const auto other = std::find_if(keywords_.begin(), keywords_.end(),
                                    [](const Keyword& keyword) { return !keyword.parameter; });
    if (other != keywords_.end() && !other_keywords_) refuse_keyword(signature, other->name);
    if (missing != nullptr) fail("it needs a value for '{}'", missing->name.text());
    if (other == keywords_.end()) other_keywords_.reset();
    is_direct_ = places_.size() == defaults_.size();
}

bool Binding::take_keyword(const Parameter& parameter, size_t place) {
    for (Keyword& keyword : keywords_) {
        if (parameter.takes_keyword() && keyword.name.text() == parameter.name.text()) {
            keyword.parameter = place;
            return true;
        }
    }
    return false;
}

bool Binding::has_keywords(std::span<const Pair> keywords) const {
    return std::equal(
        keywords_.begin(), keywords_.end(), keywords.begin(),
        [](const Keyword& own, const Pair& given) { return own.name.text() == given.key.text(); });
}

void Binding::arrange_others(const Arguments& arguments, ph_value* out,
                             std::vector<Value>& kept) const {
    if (rest_) {
        const auto rest = arguments.positional.subspan(places_.size());
        kept.emplace_back(copy_list(rest, PH_TUPLE)).lend(out[*rest_]);
    }
    if (other_keywords_) kept.emplace_back(make_dict(keywords_.size())).lend(out[*other_keywords_]);
    for (size_t i = 0; i < keywords_.size(); ++i) {
        const Value& value = arguments.keywords[i].value;
        if (const auto& [name, parameter] = keywords_[i]; parameter) {
            value.lend(out[*parameter]);
        } else {
            kept.back().dict().set(name, value);
        }
    }
}

}  // namespace host
