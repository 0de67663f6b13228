#include "host/discovery/ini_file.hpp"

#include <ini.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <utility>

#include "host/discovery/words.hpp"
#include "host/support/files.hpp"
#include "host/support/source.hpp"

namespace host {
namespace {

constexpr int longest_line = 1 << 16;

/// Feeds inih its lines. It takes any indented line to continue a value; Ansible takes only one
/// that is indented further than its key, so the others lose their indentation here.
class IniReader {
public:
    explicit IniReader(std::string_view text)
        : lines_(split_on(without_byte_order_mark(text), '\n')) {}

    /// Gives the number of the first malformed line, or 0.
    int parse() {
        [[maybe_unused]] static const int configured = ini_max_line = longest_line;
        return ini_parse_stream(
            [](char* buffer, int size, void* self) {
                return static_cast<IniReader*>(self)->next_line(buffer, static_cast<size_t>(size));
            },
            this,
            [](void* self, const char* /*section*/, const char* key, const char* value) {
                return static_cast<IniReader*>(self)->add(strip_blanks(key), strip_blanks(value))
                           ? 1
                           : 0;
            },
            this);
    }

    IniKeys keys;

private:
    char* next_line(char* buffer, size_t size) {
        if (next_ == lines_.size()) return nullptr;
        const std::string_view line = lines_[next_++];
        const std::string_view content = strip_blanks(line);
        if (content.empty()) ++blank_lines_;
        indent_ = content.empty() ? 0 : content.data() - line.data();
        char* end = buffer;
        if (continues()) {
            *end++ = ' ';
        } else if (content.starts_with('[')) {
            begin_section(content.substr(1, content.find(']') - 1));
        }
        end[content.copy(end, buffer + size - 1 - end)] = '\0';
        return buffer;
    }

    /// inih would cut a long name short.
    void begin_section(std::string_view name) {
        section_ = name;
        open_value_ = nullptr;
    }

    bool continues() const { return open_value_ != nullptr && indent_ > key_indent_; }

    bool add(std::string_view key, std::string_view value) {
        const size_t blank_lines = std::exchange(blank_lines_, 0);
        if (continues()) {
            open_value_->append(blank_lines + 1, '\n').append(value);
            return true;
        }
        const auto [place, is_new] =
            keys.try_emplace({section_, boost::to_lower_copy(std::string(key))}, value);
        open_value_ = &place->second;
        key_indent_ = indent_;
        return is_new && !section_.empty();
    }

    std::vector<std::string_view> lines_;
    size_t next_ = 0;
    size_t indent_ = 0;
    size_t blank_lines_ = 0;  ///< since the last value
    std::string section_;
    std::string* open_value_ = nullptr;  ///< the one that an indented line would continue
    size_t key_indent_ = 0;
};

}  // namespace

IniKeys read_ini_file(const std::string& path) {
    const Source source{path, with_line_feeds(read_file(path))};
    if (source.text.find('\0') != std::string::npos) {
        fail("The configuration file {} has zero bytes, as UTF-16 does. Save it as UTF-8.", path);
    }
    for (const std::string_view line : split_on(source.text, '\n')) {
        if (line.size() >= longest_line) fail("{}: a line may have at most 64 KiB.", path);
    }
    IniReader reader(source.text);
    if (const int line = reader.parse(); line != 0) {
        throw Error(fmt::format("The configuration file {} is malformed.", path))
            .at(source.place_at(source.offset_of(static_cast<uint32_t>(line), 1)))
            .explain("Expected a [section], or a `key = value` that is new in its section.");
    }
    return std::move(reader.keys);
}

}  // namespace host
