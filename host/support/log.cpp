#include "host/support/log.hpp"

#include <algorithm>
#include <cstdio>
#include <mutex>
#include <set>

namespace host {
namespace {

void log(std::string_view label, std::string_view message) {
    std::fputs(fmt::format("[{}]: {}\n", label, printable(message)).c_str(), stderr);
}

void log_once(std::string_view label, std::string_view message) {
    static std::mutex mutex;
    static std::set<std::string, std::less<>> logged;
    const std::lock_guard lock(mutex);
    if (logged.emplace(message).second) log(label, message);
}

/// Keeps a long line to the part around the caret. Gives the number of columns cut from its start.
size_t crop(std::string& line, size_t column) {
    constexpr size_t reach = 100;
    std::string kept;
    size_t seen = 0;
    for (const char byte : line) {
        if ((static_cast<unsigned char>(byte) & 0xc0U) != 0x80) ++seen;
        if (seen + reach > column && seen < column + reach) kept += byte == '\t' ? ' ' : byte;
    }
    line = std::move(kept);
    return column > reach ? column - reach : 0;
}

}  // namespace

std::string printable(std::string_view text) {
    std::string result;
    for (size_t i = 0; i < text.size(); ++i) {
        auto byte = static_cast<unsigned char>(text[i]);
        const bool is_c1 = byte == 0xc2 && i + 1 < text.size() &&
                           (static_cast<unsigned char>(text[i + 1]) & 0xe0U) == 0x80;
        if (is_c1) byte = static_cast<unsigned char>(text[++i]);
        if (is_c1 || byte == 0x7f || (byte < ' ' && byte != '\n' && byte != '\t')) {
            result += fmt::format("\\x{:02x}", byte);
        } else {
            result += text[i];
        }
    }
    return result;
}

std::string describe(const Place& place) {
    if (place.line == 0) return fmt::format("Origin: {}", place.file);
    std::string text = fmt::format("Origin: {}:{}:{}", place.file, place.line, place.column);
    if (place.source_line.empty()) return text;
    std::string line = place.source_line;
    const size_t column = place.column - crop(line, place.column);
    const std::string number = std::to_string(place.line);
    return text + fmt::format("\n\n{} {}\n{}^ column {}", number, line,
                              std::string(number.size() + column, ' '), place.column);
}

std::string describe(const Error& error) {
    std::string text = error.what();
    const char* separator = "\n";
    for (const Place& place : error.places()) {
        text += separator + describe(place);
        separator = "\n\nReached from:\n";
    }
    if (!error.help().empty()) text += (error.places().empty() ? "\n" : "\n\n") + error.help();
    return text;
}

void log_error(const Error& error) { log("ERROR", describe(error)); }
void log_warning(std::string_view message) { log_once("WARNING", message); }
void log_deprecation(std::string_view message) { log_once("DEPRECATION WARNING", message); }
void log_note(std::string_view message) { log_once("NOTE", message); }
void log_trace(std::string_view message) { log("TRACE", message); }

}  // namespace host
