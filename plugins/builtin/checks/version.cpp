#include "plugins/builtin/checks/version.hpp"

#include <compare>

#include "plugins/builtin/checks/version_keys.hpp"
#include "plugins/builtin/common/numerals.hpp"

namespace builtin {
namespace {

using Order = std::strong_ordering;

/// Takes the next run of digits, of small letters or of anything else. Dots only separate them.
std::string_view next_loose_part(std::string_view& rest) {
    const auto sort_of = [](char c) {
        return is_digit(c) ? '0' : c >= 'a' && c <= 'z' ? 'a' : c == '.' ? '.' : '-';
    };
    while (rest.starts_with('.')) rest.remove_prefix(1);
    size_t size = 0;
    while (size < rest.size() && sort_of(rest[size]) == sort_of(rest[0])) ++size;
    const std::string_view part = rest.substr(0, size);
    rest.remove_prefix(size);
    return part;
}

Order order_numbers(std::string_view a, std::string_view b) {
    a = without_leading_zeros(a);
    b = without_leading_zeros(b);
    return a.size() == b.size() ? a <=> b : a.size() <=> b.size();
}

Order order_loosely(std::string_view a, std::string_view b) {
    while (true) {
        const std::string_view left = next_loose_part(a);
        const std::string_view right = next_loose_part(b);
        if (left.empty() || right.empty()) return left.size() <=> right.size();
        if (is_digit(left[0]) != is_digit(right[0])) {
            throw Error("the versions have a number and text in the same place: " +
                        Value(left).repr() + " and " + Value(right).repr());
        }
        const Order order = is_digit(left[0]) ? order_numbers(left, right) : left <=> right;
        if (std::is_neq(order)) return order;
    }
}

std::string key_of(const Value& version, std::string_view scheme) {
    VersionKey key;
    if (scheme == "strict") {
        key = strict_key(version.text());
    } else if (scheme == "semver" || scheme == "semantic") {
        key = semantic_key(version.text());
    } else if (scheme == "pep440") {
        key = pep440_key(call_method(call_method(version, "strip"), "lower").to_string());
    } else {
        throw Error("version_type must be loose, strict, semver, semantic or pep440");
    }
    if (!key) throw Error(version.repr() + " is not a valid " + std::string(scheme) + " version");
    return *key;
}

bool satisfies(Order order, std::string_view comparison) {
    if (comparison == ">=" || comparison == "ge") return std::is_gteq(order);
    if (comparison == "<=" || comparison == "le") return std::is_lteq(order);
    if (comparison == ">" || comparison == "gt") return std::is_gt(order);
    if (comparison == "<" || comparison == "lt") return std::is_lt(order);
    if (comparison == "==" || comparison == "=" || comparison == "eq") return std::is_eq(order);
    if (comparison == "!=" || comparison == "<>" || comparison == "ne") return std::is_neq(order);
    throw Error("operator must be one of ==, =, eq, !=, <>, ne, <, lt, <=, le, >, gt, >=, ge");
}

Value version_text(const Value& version, std::string_view what) {
    if (!version.truth()) throw Error(std::string(what) + " must not be empty");
    return version.is_bytes() ? Value(version.text()) : version.str();
}

Value scheme_of(const Value& strict, const Value& version_type) {
    if (strict.is_none())
        return !version_type.is_none() && version_type.truth() ? version_type.str() : "loose";
    if (!version_type.is_none()) throw Error("give strict or version_type, not both");
    return strict.truth() ? "strict" : "loose";
}

}  // namespace

bool compare_versions(const Value& input, const Value& other, std::string_view comparison,
                      const Value& strict, const Value& version_type) {
    const Value scheme = scheme_of(strict, version_type);
    const Value a = version_text(input, "the input");
    const Value b = version_text(other, "version");
    const Order order = scheme.text() == "loose"
                            ? order_loosely(with_ascii_digits(a), with_ascii_digits(b))
                            : key_of(a, scheme.text()) <=> key_of(b, scheme.text());
    return satisfies(order, comparison);
}

}  // namespace builtin
