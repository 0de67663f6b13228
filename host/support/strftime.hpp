// The C library's strftime, as Python calls it. It is all inline, so the builtin packs use it too.
#pragma once

#include <ctime>
#include <string>

#include "host/support/text_buffer.hpp"

namespace host {

/// Goes on past a zero byte in the format, where the C library would stop.
template <void (*check_size)(size_t)>
void append_strftime(BasicTextBuffer<check_size>& out, const std::string& format,
                     const tm& fields) {
    for (size_t start = 0; start <= format.size();) {
        const std::string_view piece = &format[start];
        if (start > 0) out += '\0';
        // strftime gives 0 both for an empty result and for want of room, so Python stops at this.
        const size_t most = 2048 + 256 * piece.size();
        size_t size = 0;
        for (size_t room = 256; size == 0 && room < most; room *= 2) {
            char* const end = out.room_for(room);
            size = std::strftime(end, room, &format[start], &fields);
            out.end_at(end + size);
        }
        start += piece.size() + 1;
    }
}

}  // namespace host
