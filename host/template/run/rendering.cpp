#include "host/template/run/rendering.hpp"

#include <boost/filesystem/operations.hpp>

#include "host/support/files.hpp"
#include "host/template/extensions.hpp"
#include "host/template/file_variables.hpp"
#include "host/template/run/blocks.hpp"
#include "host/template/run/finish.hpp"
#include "host/template/run/globals.hpp"
#include "host/template/run/ownership.hpp"
#include "host/value/parameters.hpp"
#include "host/value/print.hpp"

namespace host {
namespace {

void check_needs(const Program& program, Session& session) {
    if (program.checked_generation.load(std::memory_order_relaxed) == session.generation) return;
    for (const auto& [tag, site] : program.extension_tags) {
        site.guard([&, tag = tag] { require_extension(tag, session.engine.finder().settings()); });
    }
    for (const PluginUse& use : program.needed_plugins) {
        try {
            session.engine.require(use.type, use.name.text());
        } catch (Error& error) {
            if (!program.source.is_secret()) error.quotes_no_value();
            use.site.mark(error);
            throw;
        }
    }
    program.checked_generation.store(session.generation, std::memory_order_relaxed);
}

}  // namespace

Rendering::Rendering(Scope& variables, const Program& program, std::vector<std::string> search_path)
    : session(variables.session),
      scope(variables),
      nesting_(session),
      program_(program),
      search_path_(std::move(search_path)),
      outer_(std::exchange(session.caller.surroundings, this)) {}

Rendering::~Rendering() { session.caller.surroundings = outer_; }

Value Rendering::run(Output& output) {
    Context context{*this};
    Frame frame(session, context, nullptr, program_.root.slot_count, &output);
    if (program_.lone_expression) {
        check_needs(program_, session);
        return program_.lone_expression(frame);
    }
    run_template(program_, frame);
    if (!output.is_text()) return output.value();
    output.extend(missing_newlines(output.text()));
    return Value::absent();
}

Value Rendering::value() {
    Output output(session.buffer);
    Value lone = run(output);
    if (lone.is_absent()) return output.value();
    const std::string missing = lone.is_text() ? missing_newlines(lone.text()) : "";
    return missing.empty() ? lone : Value::of_text(std::string(lone.text()) + missing);
}

std::string_view Rendering::text() {
    Output output(session.buffer);
    output.stops_at_undefined = true;
    const Value lone = run(output);
    if (lone.kind() == Kind::omit) fail("the whole template came to `omit`");
    if (lone.is_text()) {
        output.extend(lone.text());
        output.extend(missing_newlines(lone.text()));
    } else if (!lone.is_absent() && !lone.is_none()) {
        output.extend(str(finish(lone)));
    }
    return output.text();
}

std::string Rendering::missing_newlines(std::string_view text) const {
    std::string missing;
    const size_t present = text.size() - (text.find_last_not_of('\n') + 1);
    for (size_t i = present; i < program_.final_newlines; ++i) missing += program_.final_newline;
    return missing;
}

Value Rendering::find(const Value& name) {
    if (!program_.mutates_anything && !program_.mutated_names.contains(name.text()))
        return scope.find(name);
    if (const Value* own = own_variables_.find(name)) return *own;
    Value value = owned_variable(scope.find(name));
    if (!value.is_absent()) own_variables_.set(name, value);
    return value;
}

const Program* Rendering::load(const Value& name) {
    namespace fs = boost::filesystem;
    const std::string_view wanted = text_argument(require_defined(name), "a template's name");
    for (const auto& [known, program] : loaded_) {
        if (known == wanted) return program;
    }
    if (search_path_.empty()) search_path_ = default_search_path(scope);
    const Program* program = nullptr;
    // As in Jinja, a name cannot climb out of the search path, and a leading slash means nothing.
    const bool climbs = fmt::format("/{}/", wanted).find("/../") != std::string::npos;
    for (const std::string& folder : search_path_) {
        const fs::path path = fs::absolute(fmt::format("{}/{}", folder, wanted)).lexically_normal();
        boost::system::error_code unreachable;
        if (climbs || !fs::is_regular_file(path, unreachable)) continue;
        const TemplateText source(make_source(path.string(), read_file(path.string())));
        program = &session.compiled(source, Form::included, program_.dialect);
        break;
    }
    return loaded_.emplace_back(wanted, program).second;
}

void Rendering::fail_to_find(const Value& names) const {
    std::string folders;
    for (const std::string& folder : search_path_) folders += "\n  " + folder;
    throw Error(fmt::format("The template {} was not found.", repr(names)))
        .explain("Searched in:" + folders);
}

std::weak_ptr<void> Rendering::lifetime() {
    if (!lifetime_) lifetime_ = std::make_shared<char>();
    return lifetime_;
}

Value Context::find(const Value& name, Frame& frame) const {
    for (const Value* names : {&exported, &locals}) {
        if (const Value* found = names->is_dict() ? names->dict().find(name) : nullptr)
            return *found;
    }
    if (name.text() == "self") return make_self(frame);
    Value value = sees_variables ? rendering.find(name) : Value::absent();
    return value.is_absent() ? find_global(name, rendering.session) : value;
}

Value Context::locals_with(const Value& more) const {
    if (locals.is_none() && exported.is_none()) return more;
    Value all = make_dict();
    for (const Value* names : {&locals, &exported, &more}) {
        if (!names->is_dict()) continue;
        for (const auto& [name, value] : names->dict().pairs()) all.dict().set(name, value);
    }
    return all;
}

void run_template(const Program& program, Frame& frame) {
    Context& context = frame.context;
    const Session::Nesting nesting(frame.session);
    check_needs(program, frame.session);
    if (program.inherits && context.exported.is_none()) context.exported = make_dict();
    for (const Block& block : program.blocks) context.blocks.push_back(&block);
    program.root.body(frame);
    if (const Program* parent = std::exchange(context.parent, nullptr)) {
        Frame parents(frame.session, context, nullptr, parent->root.slot_count, frame.output);
        run_template(*parent, parents);
    }
}

}  // namespace host
