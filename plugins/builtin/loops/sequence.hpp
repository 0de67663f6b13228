#pragma once

#include "plugins/builtin/common/lookup.hpp"

namespace builtin {

Values sequence(Rest terms, const Value& start, const Value& end, const Value& count,
                const Value& stride, const Value& format);

}  // namespace builtin
