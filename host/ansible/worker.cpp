#include "host/ansible/worker.hpp"

#include "host/ansible/interpreter.hpp"
#include "host/ansible/wire.hpp"
#include "host/discovery/finder.hpp"
#include "host/runtime/caller.hpp"
#include "host/support/log.hpp"
#include "host/value/list.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

Value message_about(std::string_view verb, const Candidate& plugin,
                    std::span<const Value> more = {}) {
    std::vector<Value> items{Value::of_text(verb), Value::of_text(plugin.type->name),
                             Value::of_text(plugin.file), Value::of_text(plugin.full_name)};
    items.insert(items.end(), more.begin(), more.end());
    return make_list(std::move(items));
}

std::string answer_with(Value value) {
    return to_wire(make_list({Value::of_text("answer"), std::move(value)}));
}

std::string answer(std::span<const Value> question, Surroundings* surroundings) {
    if (surroundings == nullptr) return answer_with(make_list());
    if (question[0].text() == "variable_names") return answer_with(surroundings->variable_names());
    try {
        const Value found = surroundings->variable(question[1].text());
        return answer_with(found.is_absent() ? undefined_variable(question[1]) : found);
    } catch (const UndefinedError& error) {
        return answer_with(error.value());
    } catch (const Error& error) {
        return answer_with(captured_failure(error));
    }
}

/// Gives the reply.
Value converse(PythonProcess& process, std::string_view request, Surroundings* surroundings) {
    process.send(request);
    while (true) {
        Value message = from_wire(process.receive());
        const std::span<const Value> parts = message.list().items();
        if (parts[0].text() == "value" || parts[0].text() == "error") return message;
        process.send(answer(parts, surroundings));
    }
}

}  // namespace

class Worker::PythonPlugin final : public Plugin {
public:
    // Only the worker knows whether the plugin takes undefined arguments.
    PythonPlugin(std::shared_ptr<Worker> worker, const Candidate& candidate, PluginIdentity who)
        : Plugin(std::move(who), "*arguments, **keywords", PH_IMPURE | PH_ACCEPTS_UNDEFINED),
          worker_(std::move(worker)),
          candidate_(candidate) {}

    Value run(Caller& caller, std::span<const Value> arguments) const override {
        Value result = worker_->request(message_about("call", candidate_, arguments), identity.file,
                                        caller.surroundings);
        if (is_failure(result)) throw_undefined(result);
        return result;
    }

private:
    std::shared_ptr<Worker> worker_;
    Candidate candidate_;
};

std::unique_ptr<Plugin> Worker::plugin(const Candidate& candidate, PluginIdentity identity) {
    if (identity.type == PH_CALLBACK) {
        fail("The callback '{}' is the Python file {}, which only Ansible can run.", identity.name,
             candidate.file);
    }
    return std::make_unique<PythonPlugin>(shared_from_this(), candidate, std::move(identity));
}

std::vector<std::string> Worker::names_in(const Candidate& file) {
    // The thread whose turn it is may be waiting for the very search that asks this.
    const std::unique_lock turn(turn_, std::try_to_lock);
    if (!turn) return make(chosen_python_, playbook_dir_)->names_in(file);

    Value listed;
    try {
        listed = request(message_about("names", file), file.file, nullptr);
    } catch (Error& error) {
        error.blame(
            fmt::format("Cannot tell which {} plugin '{}' means", file.type->name, file.name));
        throw;
    }
    if (listed.is_text()) {  // Ansible also skips a file that it cannot import
        log_warning(fmt::format("Skipping {}: {}", file.file, listed.text()));
        return {};
    }
    std::vector<std::string> names;
    for (const Value& name : listed.list().items()) names.emplace_back(name.text());
    return names;
}

Value Worker::request(const Value& message, const std::string& file, Surroundings* surroundings) {
    const std::string bytes = to_wire(message);
    const std::lock_guard turn(turn_);
    std::shared_ptr<PythonProcess> process;
    Value reply;
    try {
        if (!process_) process_ = start();
        process = process_;
        reply = converse(*process, bytes, surroundings);
    } catch (const std::exception& error) {
        if (process_ == process) process_.reset();
        throw Error(fmt::format("cannot run {}: {}", file, error.what())).quotes_no_value();
    }
    const std::span<const Value> parts = reply.list().items();
    if (parts[0].text() == "error") throw Error(std::string(parts[1].text()));
    return parts[1];
}

std::shared_ptr<PythonProcess> Worker::start() const {
    const std::string python = find_ansible_python(chosen_python_);
    if (python.empty()) fail("it needs Ansible, and there is no `ansible` on PATH and no --python");
    auto process = std::make_shared<PythonProcess>(std::vector<std::string>{
        python, own_library_folder() + "/python/plugin_host_worker/__main__.py", playbook_dir_});
    if (const std::string trouble = process->receive(); !trouble.empty()) {
        fail("{} cannot load Ansible: {}", python, trouble);
    }
    return process;
}

}  // namespace host
