// A plugin's parameters, and how the arguments of one call site meet them.
#pragma once

#include <optional>
#include <vector>

#include "host/value/value.hpp"

namespace host {

struct Parameter {
    enum class Role : uint8_t { single, rest, keywords };

    Value name;
    Role role = Role::single;
    bool required = true;
    Value default_value;  ///< frozen; absent for `name?`

    bool takes_keyword() const { return role == Role::single && !name.text().starts_with('_'); }
};

class Signature {
public:
    /// Reads ph_entry::parameters. Throws if it is malformed.
    explicit Signature(std::string_view spelled);

    const std::vector<Parameter>& parameters() const { return parameters_; }

private:
    std::vector<Parameter> parameters_;
};

/// Says where each parameter's value comes from, for calls of one shape.
class Binding {
public:
    /// Throws when such a call has too many, too few or unknown arguments. Only the keywords' keys
    /// are looked at. The signature must outlive the binding.
    Binding(const Signature& signature, size_t positional_count, std::span<const Pair> keywords);

    /// Whether `arguments` has the shape that this was made for.
    bool fits(const Arguments& arguments) const {
        return arguments.positional.size() == positional_count_ &&
               arguments.keywords.size() == keywords_.size() &&
               (keywords_.empty() || has_keywords(arguments.keywords));
    }
    /// The positional arguments are the parameters, one for one.
    bool is_direct() const { return is_direct_; }
    size_t size() const { return defaults_.size(); }

    /// Writes one borrowed value for each parameter. `kept` gets what had to be made.
    void arrange(const Arguments& arguments, ph_value* out, std::vector<Value>& kept) const {
        ph_value* next = out;
        for (const ph_value& fallback : defaults_) Value::view(fallback).lend(*next++);
        const Value* given = arguments.positional.data();
        for (const size_t place : places_) given++->lend(out[place]);
        if (rest_ || !keywords_.empty()) arrange_others(arguments, out, kept);
    }

private:
    struct Keyword {
        Value name;
        std::optional<size_t> parameter;  ///< none for one that goes to **keywords
    };

    /// False when the call has no such keyword.
    bool take_keyword(const Parameter& parameter, size_t place);
    bool has_keywords(std::span<const Pair> keywords) const;
    void arrange_others(const Arguments& arguments, ph_value* out, std::vector<Value>& kept) const;

    size_t positional_count_;
    std::vector<size_t>
        places_;  ///< the parameter of each positional argument that is not in *rest
    std::vector<ph_value> defaults_;  ///< one for each parameter, borrowed
    std::vector<Keyword> keywords_;
    // Each is set only when the call has something to put there.
    std::optional<size_t> rest_;
    std::optional<size_t> other_keywords_;
    bool is_direct_ = false;
};

}  // namespace host
