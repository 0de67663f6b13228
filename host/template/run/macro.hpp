// Macros, and the bodies of call blocks.
#pragma once

#include "host/template/run/program.hpp"

namespace host {

/// The parameters have the first slots of the routine's frame.
struct MacroCode {
    struct Parameter {
        Value name;
        Expression fallback;
    };

    Value name;
    std::vector<Parameter> parameters;
    Routine routine;
    // Each is set if the body mentions that name.
    std::optional<uint32_t> caller_slot;
    std::optional<uint32_t> varargs_slot;
    std::optional<uint32_t> kwargs_slot;
};

Value make_macro(const MacroCode& code, Frame& definer);

}  // namespace host
