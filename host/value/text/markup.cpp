#include "host/value/text/markup.hpp"

#include "host/value/print.hpp"
#include "host/value/results.hpp"

namespace host {

void append_html_escaped(std::string& out, std::string_view text) {
    for (const char c : text) {
        switch (c) {
            case '&': out += "&amp;"; break;
            case '<': out += "&lt;"; break;
            case '>': out += "&gt;"; break;
            case '"': out += "&#34;"; break;
            case '\'': out += "&#39;"; break;
            default: out += c;
        }
    }
}

Value escape_markup(const Value& value) {
    if (is_markup(value)) return value;
    std::string escaped;
    append_html_escaped(escaped, str(value));
    return Value::of_markup(escaped);
}

}  // namespace host
