#include "host/template/run/frame.hpp"

#include "host/support/error.hpp"

namespace host {

FrameLink::FrameLink(Frame& frame) {
    if (frame.anchor.is_none()) frame.anchor = make_object<Anchor>(frame);
    anchor_ = frame.anchor;
}

void FrameLink::belong_to(Cell& module, std::weak_ptr<void> lifetime) const {
    anchor().owner = &module;
    anchor().lasts_while = std::move(lifetime);
}

void FrameLink::refuse() {
    fail("this cannot be used after the template or macro that made it has ended");
}

void Frame::cut_links() {
    auto& held = static_cast<Anchor&>(anchor.object());
    held.frame = nullptr;
    held.owner = nullptr;
}

}  // namespace host
