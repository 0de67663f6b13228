#include "host/template/run/module.hpp"

#include "host/template/run/rendering.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"

namespace host {
namespace {

Context context_for(const Frame& includer, const Value& locals) {
    const Context& outer = includer.context;
    if (locals.is_none()) return {outer.rendering, false};
    return {outer.rendering, outer.sees_variables, outer.locals_with(locals)};
}

const Program& require_template(Rendering& rendering, const Value& name) {
    const Program* program = rendering.load(name);
    if (program == nullptr) rendering.fail_to_find(name);
    return *program;
}

/// Its macros run in its frame, so it keeps that.
class Module final : public Object {
public:
    Module(const Program& program, Frame& importer, const Value& locals)
        : context_(context_for(importer, locals)),
          frame_(importer.session, context_, nullptr, program.root.slot_count, nullptr) {
        Output output(importer.session.buffer);
        context_.exported = make_dict();
        frame_.output = &output;
        run_template(program, frame_);
        frame_.output = nullptr;
        // Its context refers to the rendering, so its macros must not run once that is over.
        FrameLink(frame_).belong_to(*this, context_.rendering.lifetime());
        body_ = output.value();
    }

    std::string_view type_name() const override { return "TemplateModule"; }
    Value attribute(const Value& name) override {
        const Value* found = context_.exported.dict().find(name);
        return found != nullptr ? *found : Value::absent();
    }
    void print(std::string& out) const override {
        if (!body_.is_none()) host::print(out, body_);
    }

private:
    Context context_;
    Frame frame_;
    Value body_;
};

}  // namespace

void include_template(Frame& frame, const Value& names, const Value& locals, bool ignore_missing) {
    Rendering& rendering = frame.context.rendering;
    const Program* program = nullptr;
    for (const Value& name : names.is_list() ? names.list().items() : std::span(&names, 1)) {
        if (names.is_list() && name.is_undefined()) continue;
        program = rendering.load(name);
        if (program != nullptr) break;
    }
    if (program == nullptr && ignore_missing) return;
    if (program == nullptr) rendering.fail_to_find(names);
    Context context = context_for(frame, locals);
    Frame included(frame.session, context, nullptr, program->root.slot_count, frame.output);
    run_template(*program, included);
}

Value import_template(Frame& frame, const Value& name, const Value& locals) {
    Rendering& rendering = frame.context.rendering;
    const Program& program = require_template(rendering, name);
    if (!locals.is_none()) return make_object<Module>(program, frame, locals);
    if (const Value* known = rendering.modules.find(name)) return *known;
    Value module = make_object<Module>(program, frame, locals);
    rendering.modules.set(name, module);
    return module;
}

void extend_template(Frame& frame, const Value& name) {
    if (frame.context.parent != nullptr) fail("a template can extend only one other");
    frame.context.parent = &require_template(frame.context.rendering, name);
}

}  // namespace host
