// A compiled template. It belongs to no engine, and threads may share it.
#pragma once

#include <memory>

#include "host/template/syntax.hpp"

namespace host {

struct Program;

class Template final : public StoredText::Compiled {
public:
    /// Each throws a syntax error, with its place.
    Template(const TemplateText& source, Form form, const Dialect& dialect = {});
    static Template from_file(const std::string& path, const Dialect& dialect = {});

    Template(Template&&) noexcept;
    ~Template() override;

    const Program& program() const { return *program_; }

private:
    std::unique_ptr<Program> program_;
};

}  // namespace host
