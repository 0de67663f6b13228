// The types of YAML 1.1's scalars, as Ansible has them.
#pragma once

#include "host/value/value.hpp"

namespace host {

enum class ScalarType : uint8_t {
    text,
    null,
    boolean,
    integer,
    real,
    timestamp,
    binary,
    merge,  ///< the key `<<`
    value,  ///< the key `=`
};

/// What a scalar with no quotes and no tag stands for.
ScalarType plain_scalar_type(std::string_view text);
/// Throws when the text does not spell a value of that type.
Value scalar_value(ScalarType type, std::string_view text);

}  // namespace host
