#include "host/ansible/inspector.hpp"

#include "host/ansible/interpreter.hpp"
#include "host/discovery/finder.hpp"
#include "host/support/log.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/list.hpp"

namespace host {
namespace {

using Certainty = PythonNames::Certainty;

std::vector<std::string> texts_in(const Value& list) {
    std::vector<std::string> texts;
    for (const Value& item : list.list().items()) texts.emplace_back(item.text());
    return texts;
}

PythonNames to_names(const Value& answer) {
    const std::span<const Value> parts = answer.list().items();
    const std::string_view word = parts[1].text();
    const Certainty certainty = word == "complete"  ? Certainty::complete
                                : word == "partial" ? Certainty::partial
                                                    : Certainty::broken;
    return {texts_in(parts[0]), certainty, std::string(parts[2].text())};
}

}  // namespace

const std::string& Inspector::interpreter() {
    if (!interpreter_) interpreter_ = find_ansible_python(chosen_);
    return *interpreter_;
}

Value Inspector::ask(std::initializer_list<Value> request) {
    if (!process_) {
        // Any Python can read source, so this works where there is no Ansible.
        std::string python = interpreter().empty() ? find_program("python3") : interpreter();
        if (python.empty()) fail("there is no `ansible` or `python3` on PATH, and no --python");
        process_.emplace(std::vector<std::string>{
            std::move(python), "-S", "-B",
            own_library_folder() + "/python/plugin_host_inspect/__main__.py"});
    }
    process_->send(write_json(make_list(request), {.ensure_ascii = false}));
    const Value reply = read_json(process_->receive());
    if (const Value* error = reply.dict().find("error")) throw Error(std::string(error->text()));
    return *reply.dict().find("value");
}

const AnsibleInstallation& Inspector::installation(Effort effort) {
    if (!installation_) {
        installation_ =
            interpreter().empty() ? AnsibleInstallation() : guess_installation(interpreter());
    }
    const bool is_lost = installation_->package.empty() && !interpreter().empty();
    if (is_lost && effort == Effort::start_python &&
        !std::exchange(asked_for_installation_, true)) {
        try {
            installation_ = installation_on(texts_in(ask({Value::of_text("import_path")})));
        } catch (const Error& error) {
            log_warning(fmt::format("Cannot find Ansible's own plugins: {}.", error.what()));
        }
    }
    return *installation_;
}

std::vector<PythonNames> Inspector::read_names(const PluginType& type,
                                               std::span<const std::string> files) {
    std::vector<Value> paths;
    for (const std::string& file : files) paths.push_back(Value::of_text(file));
    std::vector<PythonNames> names;
    try {
        const Value answers =
            ask({Value::of_text("names"), Value::of_text(type.name), make_list(std::move(paths))});
        for (const Value& answer : answers.list().items()) names.push_back(to_names(answer));
    } catch (const Error& error) {
        const std::string reason = fmt::format("has names that are unknown, as {}", error.what());
        names.assign(files.size(), {{}, Certainty::partial, reason});
    }
    return names;
}

Value Inspector::read_constants(const std::string& file) {
    try {
        return ask({Value::of_text("constants"), Value::of_text(file)});
    } catch (const Error& error) {
        fail("Cannot read the documentation in {}: {}.", file, error.what());
    }
}

}  // namespace host
