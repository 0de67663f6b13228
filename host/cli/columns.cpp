#include "host/cli/columns.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "host/support/log.hpp"

namespace host::cli {

std::string in_columns(std::vector<Row> rows) {
    constexpr size_t gap = 2;
    std::vector<size_t> widths;
    for (Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (size_t i = 0; i < row.size(); ++i) {
            row[i] = printable(row[i]);
            if (row[i].find('\n') != std::string::npos) boost::replace_all(row[i], "\n", "\\n");
            if (i + 1 < row.size()) widths[i] = std::max(widths[i], row[i].size());
        }
    }
    std::string text;
    for (const Row& row : rows) {
        for (size_t i = 0; i < row.size(); ++i) {
            text += row[i];
            if (i + 1 < row.size()) text.append(widths[i] + gap - row[i].size(), ' ');
        }
        text += '\n';
    }
    return text;
}

}  // namespace host::cli
