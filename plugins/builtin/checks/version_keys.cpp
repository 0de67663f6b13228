#include "plugins/builtin/checks/version_keys.hpp"

#include "plugins/builtin/common/numerals.hpp"

namespace builtin {
namespace {

/// Marks that put one part of a key before or after another.
constexpr char lowest = 0;
constexpr char low = 1;
constexpr char high = 2;
constexpr char highest = 3;

constexpr bool is_alphanumeric(char c) { return is_digit(c) || is_ascii_letter(c); }

/// A number of any size: its length goes first, so that 10 follows 9.
std::string number_key(std::string_view digits) {
    digits = without_leading_zeros(digits);
    std::string key;
    for (int shift = 24; shift >= 0; shift -= 8) key += static_cast<char>(digits.size() >> shift);
    return key.append(digits);
}

std::string word_key(std::string_view word) { return std::string(word) + lowest; }

class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    /// Python's patterns let one final newline pass.
    bool at_end() const { return rest_.empty() || rest_ == "\n"; }
    bool skip(std::string_view prefix) {
        if (!rest_.starts_with(prefix)) return false;
        rest_.remove_prefix(prefix.size());
        return true;
    }
    bool skip_separator() { return skip(".") || skip("-") || skip("_"); }
    template <class Predicate>
    std::string_view take_while(Predicate fits) {
        const auto taken =
            rest_.substr(0, std::find_if_not(rest_.begin(), rest_.end(), fits) - rest_.begin());
        rest_.remove_prefix(taken.size());
        return taken;
    }
    std::string_view digits() { return take_while(is_digit); }
    /// Takes nothing unless both are there.
    std::string_view digits_after(std::string_view prefix) {
        Scanner ahead = *this;
        const std::string_view taken = ahead.skip(prefix) ? ahead.digits() : "";
        if (!taken.empty()) *this = ahead;
        return taken;
    }

private:
    std::string_view rest_;
};

bool has_leading_zero(std::string_view digits) { return digits.size() > 1 && digits[0] == '0'; }

std::string_view semantic_identifier(Scanner& scanner) {
    return scanner.take_while([](char c) { return is_alphanumeric(c) || c == '-'; });
}

VersionKey semantic_prerelease_key(Scanner& scanner) {
    std::string key;
    do {
        const std::string_view part = semantic_identifier(scanner);
        if (part.empty() || (is_digits(part) && has_leading_zero(part))) return std::nullopt;
        key += is_digits(part) ? low + number_key(part) : high + word_key(part);
    } while (scanner.skip("."));
    return key;
}

/// A part such as ".post1", under any of its spellings. Gives the key of its number.
VersionKey pep440_part(Scanner& scanner, std::initializer_list<std::string_view> spellings) {
    Scanner ahead = scanner;
    ahead.skip_separator();
    for (const std::string_view spelling : spellings) {
        if (!ahead.skip(spelling)) continue;
        scanner = ahead;
        scanner.skip_separator();
        return number_key(scanner.digits());
    }
    return std::nullopt;
}

/// The epoch and the release, in which zeros at the end do not count.
VersionKey pep440_release_key(Scanner& scanner) {
    std::string_view number = scanner.digits();
    std::string_view epoch;
    if (!number.empty() && scanner.skip("!")) epoch = std::exchange(number, scanner.digits());
    if (number.empty()) return std::nullopt;
    std::string key = number_key(epoch);
    size_t significant = key.size();
    for (; !number.empty(); number = scanner.digits_after(".")) {
        key += low + number_key(number);
        if (!without_leading_zeros(number).empty()) significant = key.size();
    }
    return key.substr(0, significant) + lowest;
}

VersionKey pep440_prerelease_key(Scanner& scanner) {
    if (const auto number = pep440_part(scanner, {"alpha", "a"})) return 'a' + *number;
    if (const auto number = pep440_part(scanner, {"beta", "b"})) return 'b' + *number;
    if (const auto number = pep440_part(scanner, {"preview", "pre", "rc", "c"}))
        return 'c' + *number;
    return std::nullopt;
}

VersionKey pep440_post_key(Scanner& scanner) {
    const std::string_view number = scanner.digits_after("-");
    return number.empty() ? pep440_part(scanner, {"post", "rev", "r"}) : number_key(number);
}

}  // namespace

VersionKey strict_key(std::string_view version) {
    Scanner scanner(version);
    const std::string_view major = scanner.digits();
    const std::string_view minor = scanner.digits_after(".");
    if (major.empty() || minor.empty()) return std::nullopt;
    std::string key = number_key(major) + number_key(minor) + number_key(scanner.digits_after("."));
    if (scanner.at_end()) return key + 'z';
    for (const char* stage : {"a", "b"}) {
        const std::string_view number = scanner.digits_after(stage);
        if (number.empty()) continue;
        return scanner.at_end() ? VersionKey(key + stage + number_key(number)) : std::nullopt;
    }
    return std::nullopt;
}

VersionKey semantic_key(std::string_view version) {
    Scanner scanner(version);
    std::string key;
    for (const char* separator : {"", ".", "."}) {
        const std::string_view number = scanner.digits_after(separator);
        if (number.empty() || has_leading_zero(number)) return std::nullopt;
        key += number_key(number);
    }
    const VersionKey stage =
        scanner.skip("-") ? semantic_prerelease_key(scanner) : std::string{highest};
    for (bool build = scanner.skip("+"); build; build = scanner.skip(".")) {
        if (semantic_identifier(scanner).empty()) return std::nullopt;
    }
    return stage && scanner.at_end() ? VersionKey(key + *stage) : std::nullopt;
}

VersionKey pep440_key(std::string_view version) {
    Scanner scanner(version);
    scanner.skip("v");
    VersionKey key = pep440_release_key(scanner);
    if (!key) return std::nullopt;
    const VersionKey prerelease = pep440_prerelease_key(scanner);
    const VersionKey post = pep440_post_key(scanner);
    const VersionKey development = pep440_part(scanner, {"dev"});
    // 1.0.dev1 comes before every prerelease of 1.0, and 1.0 after them.
    *key += prerelease.value_or(development && !post ? "0" : "z");
    *key += post ? high + *post : std::string{low};
    *key += development ? low + *development : std::string{high};
    for (bool local = scanner.skip("+"); local; local = scanner.skip_separator()) {
        const std::string_view part = scanner.take_while(is_alphanumeric);
        if (part.empty()) return std::nullopt;
        *key += is_digits(part) ? high + number_key(part) : low + word_key(part);
    }
    return scanner.at_end() ? key : std::nullopt;
}

}  // namespace builtin
