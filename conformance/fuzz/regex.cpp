// The input is a byte of options, then a pattern, a replacement and a subject, with zeros between.
#include <plugin_host/error.hpp>

#include "plugins/builtin/regex/regex.hpp"
#include "plugins/builtin/regex/valid_text.hpp"

namespace {

std::string_view take_field(std::string_view& input) {
    const std::string_view field = input.substr(0, input.find('\0'));
    input.remove_prefix(std::min(field.size() + 1, input.size()));
    return field;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace builtin;
    if (size == 0) return 0;
    const Regex::Options options{(data[0] & 1U) != 0, (data[0] & 2U) != 0,
                                 static_cast<Regex::Anchoring>(data[0] / 4 % 3)};
    std::string_view input(reinterpret_cast<const char*>(data) + 1, size - 1);
    try {
        Regex regex(take_field(input), options);
        const Replacement replacement(ValidText(take_field(input)).view(), regex.groups());
        const ValidText subject(input);
        std::string out;
        for (bool found = regex.find_first(subject.view()); found; found = regex.find_next()) {
            out.clear();
            replacement.expand(regex, out);
            with_stray_bytes(out);
        }
    } catch (const plugin_host::Error&) {  // a refusal is a sound answer
    }
    return 0;
}
