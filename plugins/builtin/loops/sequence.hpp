// The lookup that counts.
#pragma once

#include "plugins/builtin/common/lookup.hpp"

namespace builtin {

namespace defaults {
inline constexpr int start = 1;
inline constexpr int stride = 1;
inline constexpr const char* format = "%d";
}  // namespace defaults

Values sequence(Rest terms, const Value& start, const Value& end, const Value& count,
                const Value& stride, const Value& format);

}  // namespace builtin
