// The csvfile lookup.
#include "plugins/builtin/common/term_options.hpp"
#include "plugins/builtin/files/lookups.hpp"

namespace builtin {
namespace {

using Row = std::vector<std::string>;

/// Reads the dialect that spreadsheets write: a field may be quoted, and then doubles its quotes.
class CsvReader {
public:
    CsvReader(std::string_view text, std::string_view delimiter)
        : rest_(text), delimiter_(delimiter) {}

    /// Passes over empty lines. False at the end.
    bool read(Row& row) {
        while (at_line_end() && !rest_.empty()) rest_.remove_prefix(1);
        if (rest_.empty()) return false;
        row.clear();
        do {
            row.push_back(read_field());
        } while (skip(delimiter_));
        return true;
    }

private:
    bool at_line_end() const { return rest_.empty() || rest_[0] == '\n' || rest_[0] == '\r'; }

    bool skip(std::string_view text) {
        if (!rest_.starts_with(text)) return false;
        rest_.remove_prefix(text.size());
        return true;
    }

    char take() {
        const char c = rest_.front();
        rest_.remove_prefix(1);
        return c;
    }

    std::string read_field() {
        std::string field;
        for (bool quoted = skip("\""); quoted && !rest_.empty();) {
            quoted = !skip("\"") || rest_.starts_with('"');
            if (quoted) field += skip("\r\n") || skip("\r") ? '\n' : take();
        }
        while (!at_line_end() && !rest_.starts_with(delimiter_)) field += take();
        return field;
    }

    std::string_view rest_;
    std::string_view delimiter_;
};

/// A negative column counts from the end.
const std::string& cell(const Row& row, int64_t column) {
    const auto size = static_cast<int64_t>(row.size());
    if (column >= size || column < -size) {
        throw Error("a row has no column " + std::to_string(column));
    }
    return row[column < 0 ? column + size : column];
}

std::optional<std::string> find_cell(const std::string& key, const TermOptions& options) {
    std::string delimiter = options.text("delimiter");
    if (delimiter == "TAB") delimiter = "\t";
    if (Value(delimiter).length() != 1) throw Error("'delimiter' must be one character, or TAB");
    const int64_t key_column = options.integer("keycol");
    const int64_t column = options.integer("col");
    const Value text = decoded(read_file(require_file(options.text("file"))), options["encoding"]);

    CsvReader reader(text.text(), delimiter);
    for (Row row; reader.read(row);) {
        if (cell(row, key_column) == key) return cell(row, column);
    }
    return std::nullopt;
}

}  // namespace

Values csvfile(Rest terms, const Value& file, const Value& column, const Value& key_column,
               const Value& delimiter, const Value& fallback, const Value& encoding) {
    if (terms.empty()) throw Error("it needs a key to look for");
    TermOptions options{{"file", or_default(file, defaults::csv_file)},
                        {"col", or_default(column, defaults::csv_column)},
                        {"keycol", or_default(key_column, defaults::csv_key_column)},
                        {"delimiter", or_default(delimiter, defaults::csv_delimiter)},
                        {"default", fallback},
                        {"encoding", or_default(encoding, defaults::encoding)}};
    Values cells;
    for (const Value& term : terms) {
        const std::string key = options.take_from(term_text(term));
        if (key.empty()) throw Error("the term " + term.repr() + " has no key to look for");
        const std::optional<std::string> found = find_cell(key, options);
        append_default(found ? Value(*found) : options["default"], cells);
    }
    return cells;
}

}  // namespace builtin
