#include "host/cli/delivery.hpp"

#include <iconv.h>
#include <unistd.h>

#include <cerrno>

#include "host/cli/diff.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"

namespace host::cli {
namespace {

std::string encoded(std::string_view text, const std::string& encoding) {
    iconv_t converter = iconv_open(encoding.c_str(), "UTF-8");
    if (reinterpret_cast<intptr_t>(converter) == -1) {
        throw UsageError(fmt::format("There is no encoding named '{}'.", encoding));
    }
    constexpr size_t widest = 4;  // UTF-32, which also starts with a byte order mark
    std::string result(widest * (text.size() + 1), '\0');
    char* in = const_cast<char*>(text.data());
    char* out = result.data();
    size_t in_left = text.size();
    size_t out_left = result.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    if (in_left > 0) {
        fail("The output cannot be written as {}, from byte {} on.", encoding,
             text.size() - in_left);
    }
    result.resize(result.size() - out_left);
    return result;
}

}  // namespace

Delivery::Delivery(const Invocation& given)
    : shows_diff_(given.has("--diff")), encoding_(given.value("--output-encoding")) {
    if (shows_diff_ && !given.has("--output"))
        throw UsageError("--diff needs -o, the file to compare with.");
    if (!encoding_.empty()) encoded({}, encoding_);  // an unknown name is refused before any work
}

std::string_view Delivery::deliver(std::string_view text, const std::string& path, bool is_secret,
                                   std::string& storage, const Writer& write) const {
    if (!encoding_.empty()) text = storage = encoded(text, encoding_);
    if (path.empty()) return text;
    if (!shows_diff_) {
        write(path, text, is_secret ? 0600 : 0666);
        return {};
    }
    const bool is_new = access(path.c_str(), F_OK) != 0 && errno == ENOENT;
    return storage = unified_diff(is_new ? "" : read_file(path), text, printable(path));
}

}  // namespace host::cli
