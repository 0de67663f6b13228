#include <plugin_host/pack.hpp>

namespace {

std::string slug(std::string_view text) {
    std::string result;
    bool is_new_word = false;
    for (char c : text) {
        if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
        const bool is_kept = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
        if (is_kept && is_new_word && !result.empty()) result += '-';
        if (is_kept) result += c;
        is_new_word = !is_kept;
    }
    return result;
}

}  // namespace

PLUGIN_HOST_FILTERS(filter<slug>("slug"));
