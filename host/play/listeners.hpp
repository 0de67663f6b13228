// Sends a run's events to its callbacks. docs/playbooks.md lists the events.
#pragma once

#include "host/template/engine.hpp"

namespace host::play {

class Listeners {
public:
    /// Takes the place of the stdout callback.
    using Recorder = std::function<void(std::string_view event, const Value& data)>;

    /// Loads the callbacks that the settings name.
    Listeners(Engine& engine, Recorder recorder);

    /// Throws when the stdout callback fails. Any other that fails is logged and dropped.
    void send(std::string_view event, const Value& data);
    bool has_lost_one() const { return has_lost_one_; }

private:
    Evaluator evaluator_;
    Recorder recorder_;
    std::vector<const Plugin*> callbacks_;
    bool has_lost_one_ = false;
};

}  // namespace host::play
