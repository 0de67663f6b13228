#include "plugins/builtin/loops/sequence.hpp"

#include "plugins/builtin/common/term_options.hpp"

namespace builtin {
namespace {

/// Reads "[START-]END[/STRIDE][:FORMAT]". False when the term has another form.
bool take_short_form(std::string_view term, TermOptions& options) {
    const auto take_digits = [&term] {
        const std::string_view digits = term.substr(0, term.find_first_not_of("0123456789"));
        term.remove_prefix(digits.size());
        return digits;
    };
    const auto skip = [&term](char sign) {
        const bool found = term.size() > 1 && term.front() == sign;
        if (found) term.remove_prefix(1);
        return found;
    };
    std::optional<std::string_view> start;
    std::optional<std::string_view> stride;
    std::string_view end = take_digits();
    if (skip('-')) start = std::exchange(end, take_digits());
    if (skip('/')) stride = take_digits();
    if (end.empty() || start == "" || stride == "" || !(term.empty() || skip(':'))) return false;

    options.set("end", end);
    if (start) options.set("start", *start);
    if (stride) options.set("stride", *stride);
    if (!term.empty()) options.set("format", term);
    return true;
}

void append_sequence(const TermOptions& options, Values& out) {
    using Wide = __int128;
    const bool counted = is_given(options["count"]);
    if (counted == is_given(options["end"])) throw Error("give one of 'count' and 'end'");
    const Wide start = options.integer("start");
    Wide stride = options.integer("stride");
    const Wide bound = options.integer(counted ? "count" : "end");
    if (counted && bound == 0) stride = 0;
    const Wide end = counted ? start + bound * stride - 1 : bound;
    if (stride > 0 && end < start) throw Error("to count backwards, make 'stride' negative");
    if (stride < 0 && end > start) throw Error("to count forwards, make 'stride' positive");

    const std::string pattern = options.text("format");
    if (std::count(pattern.begin(), pattern.end(), '%') != 1) {
        throw Error("'format' must have exactly one %, unlike " + options["format"].repr());
    }
    if (stride == 0) return;
    if (end != static_cast<int64_t>(end)) throw Error("the numbers must fit 64 bits");
    const Wide size = (end - start) / stride + 1;
    check_item_count(static_cast<double>(size + out.size()));
    const Value format = pattern;
    for (Wide i = 0; i < size; ++i) {
        out.push_back(format.operate(PH_MODULO, static_cast<int64_t>(start + i * stride)));
    }
}

}  // namespace

Values sequence(Rest terms, const Value& start, const Value& end, const Value& count,
                const Value& stride, const Value& format) {
    const auto append_term = [&](std::string_view term, Values& out) {
        TermOptions options{{"start", or_default(start, defaults::start)},
                            {"end", end},
                            {"count", count},
                            {"stride", or_default(stride, defaults::stride)},
                            {"format", or_default(format, defaults::format)}};
        if (!take_short_form(term, options) && !options.take_from(term).empty()) {
            throw Error(Value(term).repr() +
                        " is neither NAME=VALUE pairs nor [START-]END[/STRIDE][:FORMAT]");
        }
        append_sequence(options, out);
    };
    Values numbers;
    const bool has_keywords = is_given(end) || is_given(count) || start != defaults::start ||
                              stride != defaults::stride || format != defaults::format;
    if (terms.empty() && has_keywords) append_term("", numbers);
    for (const Value& term : terms) append_term(term_text(term), numbers);
    return numbers;
}

}  // namespace builtin
