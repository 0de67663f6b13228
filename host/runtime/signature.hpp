// A plugin's parameters, and how the arguments of one call site meet them.
#pragma once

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
               arguments.keywords.size() == keyword_names_.size() &&
               (keyword_names_.empty() || has_keywords(arguments.keywords));
    }
    /// The positional arguments are the parameters, one for one.
    bool is_direct() const { return direct_; }
    size_t size() const { return origins_.size(); }

    /// Writes one borrowed value for each parameter. `kept` gets what had to be made.
    void arrange(const Arguments& arguments, ph_value* out, std::vector<Value>& kept) const;

private:
    struct Origin {
        enum class From : uint8_t { position, keyword, fallback, rest, other_keywords };
        From from;
        uint32_t index = 0;
        const Value* fallback = nullptr;
    };

    bool has_keywords(std::span<const Pair> keywords) const;

    std::vector<Origin> origins_;
    size_t positional_count_;
    std::vector<Value> keyword_names_;
    std::vector<uint32_t> other_keywords_;
    bool direct_ = false;
};

}  // namespace host
