#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <charconv>
#include <memory>

#include "host/support/limits.hpp"
#include "host/value/arithmetic.hpp"
#include "host/value/assembler.hpp"
#include "host/value/json/json.hpp"
#include "host/value/json/stream.hpp"
#include "host/value/stored_text.hpp"
#include "host/value/text/scanner.hpp"
#include "host/value/text/unicode.hpp"

namespace host {
namespace {

constexpr unsigned dialect = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag |
                             rapidjson::kParseNanAndInfFlag;

Value number_from(std::string_view text) {
    int64_t integer = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), integer);
    if (end == text.end()) {
        return error == std::errc() ? Value::of_integer(integer) : parse_integer(text);
    }
    // RapidJSON knows more spellings of the words than Python, and is not shown a huge number.
    const bool is_valid = end == text.begin()
                              ? text == "NaN" || text == "Infinity" || text == "-Infinity"
                              : *end != '.' || (end + 1 != text.end() && is_ascii_digit(end[1]));
    if (!is_valid) fail("Invalid value.");
    return Value::of_real(decimal_real(text));
}

/// Takes RapidJSON's events. With a source, the text that it reads may hold templates.
class Builder : public rapidjson::BaseReaderHandler<> {
public:
    /// The tokens point into `shown`, and a string's bytes are in `decoded`.
    Builder(std::string_view text, const char* shown, const char* decoded, SharedSource source)
        : text_(text),
          shown_(shown),
          decoded_(decoded),
          source_(std::move(source)),
          stays_ascii_(is_ascii(text) && text.find("\\u") == text.npos) {}

    Value result() { return values_.pop(); }

    bool Null() { return add({}); }
    bool Bool(bool truth) { return add(Value::of_boolean(truth)); }
    bool RawNumber(const char* token, size_t size, bool /*copy*/) {
        return add(number_from(text_.substr(offset_of(token), size)));
    }
    bool Key(const char* /*token*/, size_t size, bool /*copy*/) {
        const std::string_view key = checked({decoded_, size});
        if (source_ && key.starts_with("__ansible_")) has_wrappers_ = true;
        return add(values_.key(key));
    }
    bool String(const char* token, size_t size, bool /*copy*/) {
        const std::string_view text = checked({decoded_, size});
        if (!source_ || !looks_like_template(text)) return add(Value::of_text(text));
        count_up_to(offset_of(token) - 1);
        return add(trusted_text(text, source_, line_, column_));
    }
    bool StartObject() { return StartArray(); }
    bool StartArray() {
        depth_ = deeper(depth_);
        return true;
    }
    bool EndObject(size_t count) {
        --depth_;
        Value dict = values_.take_dict(values_.size() - 2 * count);
        return add(has_wrappers_ ? unwrapped(dict) : std::move(dict));
    }
    bool EndArray(size_t count) {
        --depth_;
        return add(values_.take_list(values_.size() - count));
    }

private:
    size_t offset_of(const char* token) const { return static_cast<size_t>(token - shown_); }

    bool add(Value&& value) {
        values_.push(std::move(value));
        return true;
    }

    std::string_view checked(std::string_view text) const {
        if (!stays_ascii_ && has_stray_byte(text)) {
            fail("A string is not UTF-8, or holds half a surrogate pair.");
        }
        return text;
    }

    /// Ansible writes `!unsafe` and `!vault` text to JSON as a dict with a special key.
    Value unwrapped(const Value& dict) const {
        for (const auto& [key, value] : dict.dict().slots()) {
            const std::optional<std::string_view> text = written_text(value);
            if (!text) continue;
            if (key.text() == "__ansible_unsafe") return unsafe_text(*text);
            if (key.text() == "__ansible_vault") {
                return make_object<StoredText, Kind::deferred>(StoredText::Use::decrypt, *text,
                                                               source_, 0, 0);
            }
        }
        return dict;
    }

    void count_up_to(size_t offset) {
        std::string_view passed = text_.substr(counted_, offset - counted_);
        for (size_t end = 0; (end = passed.find('\n')) != passed.npos; ++line_) {
            passed.remove_prefix(end + 1);
            column_ = 1;
        }
        column_ += count_characters(passed);
        counted_ = offset;
    }

    std::string_view text_;
    const char* shown_;
    const char* decoded_;
    SharedSource source_;
    bool stays_ascii_;  ///< so no string needs to be checked
    bool has_wrappers_ = false;
    Assembler values_;
    size_t depth_ = 0;
    size_t counted_ = 0;  ///< the offset at which `line_` and `column_` stand
    uint32_t line_ = 1;
    uint32_t column_ = 1;
};

[[noreturn]] void refuse(std::string_view text, const SharedSource& source, size_t offset,
                         std::string_view problem) {
    if (source) {
        throw Error(fmt::format("Invalid JSON: {}", problem))
            .quotes_no_value()
            .at(source->place_at(offset));
    }
    const Place place = Source{"", std::string(text)}.place_at(offset);
    fail("invalid JSON at line {}, column {}: {}", place.line, place.column, problem);
}

/// `rest` starts at the fault.
std::string_view problem_of(rapidjson::ParseErrorCode code, std::string_view rest) {
    if (rest.starts_with('\'')) return "A string needs double quotes.";
    if (code == rapidjson::kParseErrorStringEscapeInvalid && !rest.starts_with('\\')) {
        return "A string holds a line break or a control character that is not escaped.";
    }
    return rapidjson::GetParseError_En(code);
}

/// `shown` is the text, or differs from it only within numbers. Absent if one of those is huge.
Value try_parse(std::string_view text, const std::string& shown, const SharedSource& source) {
    const auto scratch = std::make_unique_for_overwrite<char[]>(text.size() + 1);
    JsonStream stream(shown, scratch.get());
    Builder builder(text, shown.data(), scratch.get(), source);
    rapidjson::ParseResult result;
    try {
        result = rapidjson::Reader().Parse<dialect>(stream, builder);
    } catch (const Error& error) {
        refuse(text, source, stream.Tell(), error.what());
    }
    // RapidJSON takes a zero byte for the end.
    if (result && stream.Tell() == text.size()) return builder.result();
    if (result) result.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
    if (result.Code() == rapidjson::kParseErrorNumberTooBig) return Value::absent();
    refuse(text, source, result.Offset(), problem_of(result.Code(), text.substr(result.Offset())));
}

bool is_huge(const std::string& number) {
    rapidjson::StringStream stream(number.c_str());
    rapidjson::BaseReaderHandler<> ignore;
    return rapidjson::Reader()
               .Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, ignore)
               .Code() == rapidjson::kParseErrorNumberTooBig;
}

/// RapidJSON refuses a number past a double's range, such as an RSA modulus, even when it only
/// hands on the digits. It is shown 0.000… instead, and the builder reads the real ones.
std::string with_huge_numbers_zeroed(std::string_view text) {
    std::string copy;
    bool in_string = false;
    for (Scanner in{text}; !in.at_end();) {
        if (!in_string && is_ascii_digit(in.peek())) {
            const std::string number(in.take_run("0123456789.eE+-"));
            copy += is_huge(number) ? "0." + std::string(number.size() - 2, '0') : number;
        } else {
            if (in.peek() == '"') in_string = !in_string;
            copy += in.take(in.peek() == '\\' ? 2 : 1);
        }
    }
    return copy;
}

Value parse(const std::string& text, const SharedSource& source) {
    Value value = try_parse(text, text, source);
    if (value.is_absent()) value = try_parse(text, with_huge_numbers_zeroed(text), source);
    if (value.is_absent()) refuse(text, source, 0, "A number is malformed.");
    return value;
}

}  // namespace

Value read_json(std::string_view text) { return parse(std::string(text), nullptr); }

Value read_json_variables(const SharedSource& source) {
    Value variables = parse(source->text, source);
    freeze(variables);
    return variables;
}

}  // namespace host
