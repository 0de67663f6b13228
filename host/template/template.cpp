#include "host/template/template.hpp"

#include <boost/filesystem/operations.hpp>

#include "host/support/files.hpp"
#include "host/template/compile/compiler.hpp"

namespace host {

Template::Template(const TemplateText& source, Form form, const Dialect& dialect)
    : program_(std::make_unique<Program>(source, form, dialect)) {
    Program& program = *program_;
    const bool may_be_plain = form == Form::file || form == Form::argument;
    if (may_be_plain && !dialect.may_be_template(source.original())) {
        // Ansible hands such text on untouched, line endings and all.
        const Node text{Syntax::text, 0, Value::of_text(source.original())};
        compile(program, text);
        return;
    }
    compile(program, parse(program.source, form, program.dialect));
    if (!may_be_plain) return;
    const std::string_view text = source.original();
    program.final_newlines = text.size() - (text.find_last_not_of('\n') + 1);
    program.final_newline = dialect.newline;
}

Template Template::from_file(const std::string& path, const Dialect& dialect) {
    const std::string absolute = boost::filesystem::absolute(path).lexically_normal().string();
    return {TemplateText(make_source(absolute, read_file(path))), Form::file, dialect};
}

Template::Template(Template&&) noexcept = default;
Template::~Template() = default;

}  // namespace host
