#include "host/template/run/target.hpp"

#include "host/template/run/globals.hpp"
#include "host/template/run/rendering.hpp"
#include "host/value/access.hpp"
#include "host/value/list.hpp"

namespace host {

void Target::assign_specially(Frame& frame, Value value) const {
    if (space) {
        const Value owner = space(frame);
        return site.guard([&] { set_in_namespace(owner, name, std::move(value), frame.session); });
    }
    if (frame.context.exported.is_dict()) frame.context.exported.dict().set(name, value);
    frame[slot] = std::move(value);
}

void Target::unpack(Frame& frame, const Value& value) const {
    if (!value.is_list()) return unpack(frame, site.guard([&] { return elements(value); }));
    const List& items = value.list();
    if (items.size() != parts.size()) {
        site.guard(
            [&] { fail("cannot unpack {} values into {} names", items.size(), parts.size()); });
    }
    for (size_t i = 0; const Target& part : parts) part.assign(frame, items.at(i++));
}

}  // namespace host
