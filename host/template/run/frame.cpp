#include "host/template/run/frame.hpp"

#include "host/support/error.hpp"
#include "host/value/object.hpp"

namespace host {
namespace {

struct Anchor final : Object {
    explicit Anchor(Frame& held) : frame(&held) {}
    std::string_view type_name() const override { return "frame"; }

    Frame* frame;
};

Anchor& as_anchor(const Value& value) { return static_cast<Anchor&>(value.object()); }

}  // namespace

FrameLink::FrameLink(Frame& frame) {
    if (frame.anchor.is_none()) frame.anchor = make_object<Anchor>(frame);
    anchor_ = frame.anchor;
}

Frame& FrameLink::frame() const {
    Frame* frame = as_anchor(anchor_).frame;
    if (frame == nullptr || (frame->owner != nullptr && frame->lasts_while.expired())) {
        fail("this cannot be used after the template or macro that made it has ended");
    }
    return *frame;
}

Value FrameLink::keep_alive() const {
    Cell* owner = frame().owner;
    return owner != nullptr ? Value::share(Kind::object, owner) : Value();
}

void Frame::cut_links() { as_anchor(anchor).frame = nullptr; }

}  // namespace host
