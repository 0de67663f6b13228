// Between text and bytes, by Python's names for encodings and for ways to treat errors.
#pragma once

#include <string>
#include <string_view>

namespace host {

std::string encode_text(std::string_view text, std::string_view encoding, std::string_view errors);
std::string decode_bytes(std::string_view bytes, std::string_view encoding,
                         std::string_view errors);

}  // namespace host
