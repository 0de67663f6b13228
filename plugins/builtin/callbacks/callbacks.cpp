#include "plugins/builtin/callbacks/callbacks.hpp"

#include <unistr.h>

namespace builtin {

std::string printable(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string safe;
    while (!text.empty()) {
        ucs4_t code = 0;
        const int size =
            u8_mbtoucr(&code, reinterpret_cast<const uint8_t*>(text.data()), text.size());
        const bool is_control =
            (code < ' ' && code != '\n' && code != '\t') || (code >= 0x7f && code < 0xa0);
        const std::string_view character = text.substr(0, std::max(size, 1));
        text.remove_prefix(character.size());
        if (size > 0 && !is_control && code != 0xfffe && code != 0xffff) {
            safe += character;
            continue;
        }
        for (const unsigned char byte : character)
            safe += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
    }
    return safe;
}

std::string as_json(const Value& result, bool indented) {
    const DictBuilder options{
        {"indent", indented ? Value(4) : Value()}, {"sort_keys", true}, {"ensure_ascii", false}};
    try {
        return plugin_host::encode(PH_JSON, result, options).to_string();
    } catch (const plugin_host::HostFailure&) {  // it holds something that has no JSON form
        plugin_host::recover();
        return result.repr();
    }
}

std::string text_at(Dict data, std::string_view key) {
    const Value found = data.find(key);
    return is_given(found) ? found.to_string() : "";
}

PLUGIN_HOST_CALLBACKS(callback<print_event>("default").writes_stdout(),
                      callback<record_for_junit>("junit"));

}  // namespace builtin
