#include "host/template/run/blocks.hpp"

#include "host/template/run/rendering.hpp"
#include "host/value/parameters.hpp"

namespace host {
namespace {

const Block* find_block(const Context& context, const Value& name, size_t generation) {
    for (const Block* block : context.blocks) {
        if (block->name.text() == name.text() && generation-- == 0) return block;
    }
    return nullptr;
}

Value refer_to_block(Frame& frame, const Value& name, size_t generation);

class BlockReference final : public Object {
public:
    BlockReference(Frame& frame, Value name, size_t generation)
        : link_(frame), name_(std::move(name)), generation_(generation) {}
    std::string_view type_name() const override { return "BlockReference"; }

    Value attribute(const Value& name) override {
        if (name.text() == "name") return name_;
        if (name.text() != "super") return Value::absent();
        return refer_to_block(link_.frame(), name_, generation_ + 1);
    }

    Value call(const Arguments& arguments) override {
        expect_no_arguments("a block", arguments);
        const Value module = link_.keep_alive();
        Frame& frame = link_.frame();
        Output output(frame.session.buffer);
        run_block(name_, generation_, frame.context, output);
        return output.value();
    }

private:
    FrameLink link_;
    Value name_;
    size_t generation_;
};

Value refer_to_block(Frame& frame, const Value& name, size_t generation) {
    if (find_block(frame.context, name, generation) == nullptr) {
        return undefined_because(fmt::format("there is no {}block named '{}'",
                                             generation > 0 ? "parent " : "", name.text()));
    }
    return make_object<BlockReference>(frame, name, generation);
}

class Self final : public Object {
public:
    explicit Self(Frame& frame) : link_(frame) {}
    std::string_view type_name() const override { return "TemplateReference"; }
    Value attribute(const Value& name) override { return refer_to_block(link_.frame(), name, 0); }

private:
    FrameLink link_;
};

}  // namespace

void run_block(const Value& name, size_t generation, Context& context, Output& output) {
    const Block* block = find_block(context, name, generation);
    if (block == nullptr) fail("there is no block named '{}'", name.text());
    if (block->is_required && generation == 0 && find_block(context, name, 1) == nullptr) {
        fail("the block '{}' is required, and no template fills it in", name.text());
    }
    Session& session = context.rendering.session;
    const Session::Nesting nesting(session);
    Frame frame(session, context, nullptr, block->routine.slot_count, &output);
    if (block->super_slot) frame[*block->super_slot] = refer_to_block(frame, name, generation + 1);
    block->routine.body(frame);
}

Value make_self(Frame& frame) { return make_object<Self>(frame); }

}  // namespace host
