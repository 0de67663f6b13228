// Rows of text, lined up for a terminal.
#pragma once

#include <string>
#include <vector>

namespace host::cli {

using Row = std::vector<std::string>;

/// A line for each row. The cells are made printable, and the last of each row is not padded.
std::string in_columns(std::vector<Row> rows);

}  // namespace host::cli
