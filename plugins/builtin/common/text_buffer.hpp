// Where a plugin writes its result. A line or two of text needs no allocation.
#pragma once

#include <plugin_host/value.hpp>

#include "host/support/text_buffer.hpp"
#include "plugins/builtin/common/limits.hpp"

namespace builtin {

class TextBuffer : public host::BasicTextBuffer<check_text_size> {
public:
    plugin_host::Value value() const { return view(); }
};

}  // namespace builtin
