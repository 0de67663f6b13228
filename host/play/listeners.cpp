#include "host/play/listeners.hpp"

#include "host/discovery/words.hpp"
#include "host/support/log.hpp"

namespace host::play {
namespace {

// One ansible.cfg serves Ansible too, so it may name callbacks that only Ansible can run.
void warn_of_skipping(std::string_view name, std::string_view why) {
    log_warning(fmt::format("Skipping the callback '{}', which {}.", name, why));
}

const Plugin& stdout_callback(Engine& engine) {
    std::string name = engine.finder().settings().text("DEFAULT_STDOUT_CALLBACK");
    if (!engine.finder().resolve(PH_CALLBACK, name).is_pack()) {
        warn_of_skipping(name, "is written in Python; 'default' prints this run");
        name = "ansible.builtin.default";
    }
    const Plugin& chosen = engine.plugin(PH_CALLBACK, name);
    if (!chosen.has(PH_WRITES_STDOUT)) {
        fail("{} cannot be the stdout callback. List it in callbacks_enabled.", chosen.title());
    }
    return chosen;
}

}  // namespace

Listeners::Listeners(Engine& engine, Recorder recorder)
    : evaluator_(engine), recorder_(std::move(recorder)) {
    if (!recorder_) callbacks_.push_back(&stdout_callback(engine));
    Finder& finder = engine.finder();
    std::vector<std::string> taken;
    for (const std::string& name : finder.settings().list("CALLBACKS_ENABLED")) {
        try {
            const Candidate found = finder.resolve(PH_CALLBACK, name);
            if (includes(taken, found.full_name)) continue;
            taken.push_back(found.full_name);
            if (!found.is_pack()) {
                warn_of_skipping(name, "is written in Python");
            } else if ((found.flags & PH_WRITES_STDOUT) != 0) {
                warn_of_skipping(name, "can only be the stdout callback");
            } else {
                callbacks_.push_back(&engine.plugin(PH_CALLBACK, name));
            }
        } catch (const NotFound&) {
            warn_of_skipping(name, "was not found");
        }
    }
}

void Listeners::send(std::string_view event, const Value& data) {
    freeze(data);
    if (recorder_) recorder_(event, data);
    const Value arguments[] = {Value::of_text(event), data};
    std::erase_if(callbacks_, [&](const Plugin* callback) {
        try {
            evaluator_.call(*callback, {arguments, {}}, {});
            return false;
        } catch (const Error& error) {
            if (callback->has(PH_WRITES_STDOUT)) throw;
            log_error(error);
            return has_lost_one_ = true;
        }
    });
}

}  // namespace host::play
