#include "plugins/builtin/regex/regex.hpp"

#include <plugin_host/error.hpp>
#include <unordered_map>

#include "plugins/builtin/regex/translate.hpp"
#include "plugins/builtin/regex/valid_text.hpp"

namespace builtin {
namespace {

using plugin_host::Error;

constexpr size_t most_cached = 512;
constexpr size_t most_backtracking = 20'000'000;  ///< steps, and a few more for each byte
constexpr size_t most_memory = size_t{128} << 20U;

// Compiling to machine code pays once the interpreter has had about this much to do, in bytes.
constexpr size_t work_before_compiling = 2000;
constexpr size_t work_of_a_call = 100;

std::string error_text(int code) {
    PCRE2_UCHAR text[256] = {};
    pcre2_get_error_message(code, text, sizeof text);
    return reinterpret_cast<const char*>(text);
}

template <class T>
T* allocated(T* resource) {
    if (resource == nullptr) throw std::bad_alloc();
    return resource;
}

}  // namespace

Regex::Regex(std::string_view pattern, Options options) : pattern_(pattern), options_(options) {
    auto [translated, groups] = translate(ValidText(pattern).view());
    groups_ = std::move(groups);
    if (options.anchoring == Anchoring::both_ends) translated = "(?:" + translated + ")\\z";
    const uint32_t flags = PCRE2_UTF | PCRE2_UCP | PCRE2_ALT_CIRCUMFLEX |
                           (options.ignore_case ? PCRE2_CASELESS : 0) |
                           (options.multiline ? PCRE2_MULTILINE : 0) |
                           (options.anchoring != Anchoring::none ? PCRE2_ANCHORED : 0);
    const std::unique_ptr<pcre2_compile_context, Release<pcre2_compile_context_free>> context(
        allocated(pcre2_compile_context_create(nullptr)));
    pcre2_set_newline(context.get(), PCRE2_NEWLINE_LF);
    pcre2_set_compile_extra_options(context.get(), PCRE2_EXTRA_ALLOW_SURROGATE_ESCAPES);
    int error = 0;
    size_t error_offset = 0;
    code_.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(translated.data()), translated.size(),
                              flags, &error, &error_offset, context.get()));
    if (!code_) throw Error("bad regular expression: " + error_text(error));
    match_.reset(allocated(pcre2_match_data_create_from_pattern(code_.get(), nullptr)));
    offsets_ = pcre2_get_ovector_pointer(match_.get());
    limits_.reset(allocated(pcre2_match_context_create(nullptr)));
    pcre2_set_heap_limit(limits_.get(), most_memory >> 10U);
}

Regex& Regex::cached(std::string_view pattern, Options options) {
    // A loop takes turns among a few patterns, which mostly differ in length.
    thread_local std::array<Regex*, 16> recent{};
    Regex*& latest = recent[pattern.size() % recent.size()];
    if (latest != nullptr && latest->options_ == options && latest->pattern_ == pattern) {
        return *latest;
    }
    thread_local std::unordered_multimap<std::string_view, std::unique_ptr<Regex>> all;
    for (auto [entry, end] = all.equal_range(pattern); entry != end; ++entry) {
        if (entry->second->options_ == options) return *(latest = entry->second.get());
    }
    auto regex = std::make_unique<Regex>(pattern, options);
    if (all.size() >= most_cached) {
        recent = {};
        all.clear();
    }
    const std::string_view key = regex->pattern_;
    return *(latest = all.emplace(key, std::move(regex))->second.get());
}

bool Regex::find_first(std::string_view subject) {
    subject_ = subject.empty() ? "" : subject;
    pcre2_set_match_limit(limits_.get(),
                          static_cast<uint32_t>(most_backtracking + 4 * subject_.size()));
    return find(0, 0);
}

bool Regex::find_next() { return find(end(), start() == end() ? PCRE2_NOTEMPTY_ATSTART : 0); }

bool Regex::find(size_t from, uint32_t options) {
    if (work_done_ < work_before_compiling) {
        work_done_ += work_of_a_call + subject_.size() - from;
        has_machine_code_ = work_done_ >= work_before_compiling &&
                            pcre2_jit_compile(code_.get(), PCRE2_JIT_COMPLETE) == 0;
    }
    const auto match = has_machine_code_ ? pcre2_jit_match : pcre2_match;
    const int result =
        match(code_.get(), reinterpret_cast<PCRE2_SPTR>(subject_.data()), subject_.size(), from,
              options | PCRE2_NO_UTF_CHECK, match_.get(), limits_.get());
    if (result >= 0 || result == PCRE2_ERROR_NOMATCH) return result >= 0;
    if (result == PCRE2_ERROR_JIT_STACKLIMIT && enlarge_stack()) return find(from, options);
    throw Error("the regular expression backtracks too much: " + error_text(result));
}

bool Regex::enlarge_stack() {
    thread_local const std::unique_ptr<pcre2_jit_stack, Release<pcre2_jit_stack_free>> stack(
        allocated(pcre2_jit_stack_create(size_t{32} << 10U, most_memory, nullptr)));
    pcre2_jit_stack_assign(limits_.get(), nullptr, stack.get());
    return !std::exchange(has_large_stack_, true);
}

}  // namespace builtin
