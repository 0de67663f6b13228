// The methods that each file of this folder defines.
#pragma once

#include "host/value/methods.hpp"

namespace host::methods {

using Group = std::span<const Method>;

// Text and bytes share these four.
extern const Group string_case;
extern const Group string_search;
extern const Group string_split;
extern const Group string_layout;

extern const Group text_classes;
extern const Group text_encoding;
extern const Group text_format;
extern const Group text_translation;
extern const Group bytes_decoding;
extern const Group bytes_translation;

extern const Group sequence;
extern const Group list;
extern const Group set;
extern const Group dict;

extern const Group integer;
extern const Group real;

extern const Group calendar;  ///< of dates and datetimes
extern const Group date;
extern const Group datetime;
extern const Group time;
extern const Group duration;

Value number_property(const Value& self, std::string_view name);
Value time_property(const Value& self, std::string_view name);

}  // namespace host::methods
