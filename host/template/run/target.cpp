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
    if (!is_tuple) {
        if (frame.context.exported.is_dict()) frame.context.exported.dict().set(name, value);
        frame[slot] = std::move(value);
        return;
    }
    const Value items = site.guard([&] {
        Value list = elements(value);
        if (const size_t count = list.list().size(); count != parts.size()) {
            fail("cannot unpack {} values into {} names", count, parts.size());
        }
        return list;
    });
    for (size_t i = 0; i < parts.size(); ++i) parts[i].assign(frame, items.list().at(i));
}

}  // namespace host
