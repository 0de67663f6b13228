#include "host/play/listeners.hpp"

#include <algorithm>

#include "host/support/log.hpp"

namespace host::play {

Listeners::Listeners(Engine& engine, Recorder recorder)
    : evaluator_(engine), recorder_(std::move(recorder)) {
    Finder& finder = engine.finder();
    if (!recorder_) {
        const Plugin& chosen =
            engine.plugin(PH_CALLBACK, finder.settings().text("DEFAULT_STDOUT_CALLBACK"));
        if (!chosen.has(PH_WRITES_STDOUT)) {
            fail("{} cannot be the stdout callback. List it in callbacks_enabled.", chosen.title());
        }
        callbacks_.push_back(&chosen);
    }
    std::vector<std::string> taken;
    for (const std::string& name : finder.settings().list("CALLBACKS_ENABLED")) {
        // One ansible.cfg serves Ansible too, so it may name callbacks that only Ansible can run.
        const auto skip = [&](std::string_view why) {
            log_warning(fmt::format("Skipping the callback '{}', which {}.", name, why));
        };
        try {
            const Candidate found = finder.resolve(PH_CALLBACK, name);
            if (std::count(taken.begin(), taken.end(), found.full_name) > 0) continue;
            taken.push_back(found.full_name);
            if (!found.is_pack()) {
                skip("is written in Python");
            } else if ((found.flags & PH_WRITES_STDOUT) != 0) {
                skip("can only be the stdout callback");
            } else {
                callbacks_.push_back(&engine.plugin(PH_CALLBACK, name));
            }
        } catch (const NotFound&) {
            skip("was not found");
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
