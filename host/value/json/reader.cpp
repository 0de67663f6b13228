#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include "host/support/limits.hpp"
#include "host/value/arithmetic.hpp"
#include "host/value/assembler.hpp"
#include "host/value/json/json.hpp"
#include "host/value/stored_text.hpp"
#include "host/value/text/unicode.hpp"
#include "host/value/yaml/scalar.hpp"

namespace host {
namespace {

using Stream = rapidjson::MemoryStream;

/// The extent of the number that a text starts with, by Python's grammar.
struct Numeral {
    explicit Numeral(std::string_view text) {
        const auto digits_from = [&](size_t at) {
            size_t end = at;
            while (end < text.size() && text[end] >= '0' && text[end] <= '9') ++end;
            return end - at;
        };
        const auto is_at = [&](size_t at, char a, char b) {
            return at < text.size() && (text[at] == a || text[at] == b);
        };
        const size_t start = text.starts_with('-') ? 1 : 0;
        const size_t whole = is_at(start, '0', '0') ? 1 : digits_from(start);
        if (whole == 0) {
            for (const std::string_view word : {"NaN", "Infinity", "-Infinity"}) {
                if (text.starts_with(word)) size = word.size();
            }
            return;
        }
        size = start + whole;
        if (is_at(size, '.', '.') && digits_from(size + 1) > 0) size += 1 + digits_from(size + 1);
        if (is_at(size, 'e', 'E')) {
            const size_t exponent = size + (is_at(size + 1, '+', '-') ? 2 : 1);
            if (digits_from(exponent) > 0) size = exponent + digits_from(exponent);
        }
        is_integer = size == start + whole;
    }

    size_t size = 0;  ///< 0 when there is no number
    bool is_integer = false;
};

/// Takes RapidJSON's events. With a source, the text that it reads may hold templates.
class Builder : public rapidjson::BaseReaderHandler<> {
public:
    Builder(const Stream& stream, SharedSource source)
        : stream_(stream), source_(std::move(source)), counted_(stream.begin_) {}

    Value result() { return values_.pop(); }

    bool Null() { return add({}); }
    bool Bool(bool truth) { return add(Value::of_boolean(truth)); }
    bool Key(const char* data, size_t size, bool /*copy*/) {
        const std::string_view key = checked({data, size});
        has_wrappers_ = has_wrappers_ || (source_ && key.starts_with("__ansible_"));
        return add(values_.key(key));
    }
    bool String(const char* data, size_t size, bool /*copy*/) {
        const std::string_view text = checked({data, size});
        if (!source_ || !looks_like_template(text)) return add(Value::of_text(text));
        count_up_to(opening_quote());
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

    /// False when no number comes next.
    bool read_number(Stream& stream) {
        const Numeral numeral({stream.src_, stream.end_});
        if (numeral.size == 0) return false;
        const std::string_view text(std::exchange(stream.src_, stream.src_ + numeral.size),
                                    numeral.size);
        return add(numeral.is_integer ? parse_integer(text) : Value::of_real(decimal_real(text)));
    }

private:
    bool add(Value value) {
        values_.push(std::move(value));
        return true;
    }

    static std::string_view checked(std::string_view text) {
        if (has_stray_byte(text)) fail("a string is not UTF-8, or holds half a surrogate pair");
        return text;
    }

    /// Ansible writes `!unsafe` and `!vault` text to JSON as a dict with a special key.
    Value unwrapped(const Value& dict) const {
        for (const auto& [key, value] : dict.dict().slots()) {
            const auto* stored = object_as<StoredText>(value);
            if (stored == nullptr && !value.is_text()) continue;
            const std::string_view text = stored != nullptr ? stored->text : value.text();
            if (key.text() == "__ansible_unsafe") return unsafe_text(text);
            if (key.text() == "__ansible_vault") {
                return make_object<StoredText, Kind::deferred>(StoredText::Use::decrypt, text,
                                                               source_, 0, 0);
            }
        }
        return dict;
    }

    /// Of the string that was just read. Every quote within it follows a backslash.
    const char* opening_quote() const {
        const char* at = stream_.src_ - 2;
        while (*at != '"' || (at > stream_.begin_ && at[-1] == '\\')) --at;
        return at;
    }

    void count_up_to(const char* end) {
        for (; counted_ < end; ++counted_) {
            if (*counted_ == '\n') {
                ++line_;
                column_ = 1;
            } else if ((*counted_ & 0xc0) != 0x80) {
                ++column_;
            }
        }
    }

    const Stream& stream_;
    SharedSource source_;
    Assembler values_;
    size_t depth_ = 0;
    bool has_wrappers_ = false;
    const char* counted_;  ///< where `line_` and `column_` stand
    uint32_t line_ = 1;
    uint32_t column_ = 1;
};

}  // namespace
}  // namespace host

/// RapidJSON's own scanner refuses what is past a double's range, even when it only hands on the
/// digits. Python reads integers of any size.
template <>
template <>
void rapidjson::Reader::ParseNumber<rapidjson::kParseNoFlags>(host::Stream& stream,
                                                              host::Builder& builder) {
    if (!builder.read_number(stream)) SetParseError(kParseErrorValueInvalid, stream.Tell());
}

namespace host {
namespace {

Value parse(std::string_view text, const SharedSource& source) {
    Stream stream(text.data(), text.size());
    Builder builder(stream, source);
    rapidjson::ParseResult result;
    std::string problem;
    try {
        result = rapidjson::Reader().Parse<rapidjson::kParseNoFlags>(stream, builder);
        // RapidJSON takes a zero byte for the end.
        if (result && stream.Tell() == text.size()) return builder.result();
        if (result) result.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
        problem = rapidjson::GetParseError_En(result.Code());
    } catch (const Error& error) {
        result.Set(rapidjson::kParseErrorTermination, stream.Tell());
        problem = error.what();
    }
    if (source) {
        throw Error("Invalid JSON: " + problem)
            .quotes_no_value()
            .at(source->place_at(result.Offset()));
    }
    const Place place = Source{"", std::string(text)}.place_at(result.Offset());
    fail("invalid JSON at line {}, column {}: {}", place.line, place.column, problem);
}

}  // namespace

Value read_json(std::string_view text) { return parse(text, nullptr); }

Value read_json_variables(const SharedSource& source) {
    Value variables = parse(source->text, source);
    freeze(variables);
    return variables;
}

}  // namespace host
