// A compiled Python regular expression. One thread uses it at a time.
#pragma once

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <memory>

#include "plugins/builtin/regex/replacement.hpp"

namespace builtin {

class Regex {
public:
    enum class Anchoring : uint8_t { none, start, both_ends };
    struct Options {
        bool ignore_case = false;
        bool multiline = false;
        Anchoring anchoring = Anchoring::none;
        bool operator==(const Options&) const = default;
    };

    Regex(std::string_view pattern, Options options);
    /// From this thread's cache. It lives until the next call.
    static Regex& cached(std::string_view pattern, Options options);

    const Groups& groups() const { return groups_; }
    /// Reads `source`, unless it is the same as last time. The result lives until the next call.
    const Replacement& replacement(std::string_view source) {
        if (!replacement_ || replacement_->source() != source)
            replacement_.emplace(source, groups_);
        return *replacement_;
    }

    /// `subject` is valid UTF-8, and must outlive the use of the match.
    bool find_first(std::string_view subject);
    /// After a match. An empty one may follow it directly, unless it was empty itself.
    bool find_next();

    // Of the last match. Group 0 is all of it.
    size_t start() const { return offsets_[0]; }
    size_t end() const { return offsets_[1]; }
    bool took_part(size_t group) const { return offsets_[2 * group] != PCRE2_UNSET; }
    /// Empty when the group took no part.
    std::string_view group(size_t group) const {
        const size_t* span = offsets_ + 2 * group;
        return took_part(group) ? subject_.substr(span[0], span[1] - span[0]) : "";
    }

private:
    template <auto release>
    struct Release {
        void operator()(auto* resource) const { release(resource); }
    };

    bool find(size_t from, uint32_t options);
    /// Machine code starts on a small stack. False when it has the large one already.
    bool enlarge_stack();

    std::string pattern_;
    Options options_;
    Groups groups_;
    std::unique_ptr<pcre2_code, Release<pcre2_code_free>> code_;
    std::unique_ptr<pcre2_match_data, Release<pcre2_match_data_free>> match_;
    std::unique_ptr<pcre2_match_context, Release<pcre2_match_context_free>> limits_;
    std::optional<Replacement> replacement_;
    const size_t* offsets_ = nullptr;
    std::string_view subject_;
    size_t work_done_ = 0;  ///< by the interpreter
    bool has_machine_code_ = false;
    bool has_large_stack_ = false;
};

}  // namespace builtin
