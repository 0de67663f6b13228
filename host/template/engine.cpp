#include "host/template/engine.hpp"

#include <atomic>
#include <map>
#include <mutex>

#include "host/runtime/loader.hpp"

namespace host {
namespace {

uint64_t new_generation() {
    static std::atomic<uint64_t> last = 0;
    return ++last;
}

}  // namespace

struct Engine::State {
    struct Named {
        Candidate candidate;
        const Plugin* plugin = nullptr;
    };

    /// A loop may ask again and again whether a plugin exists, and to explain a miss is slow.
    struct Miss {
        ph_plugin_type type;
        std::string name;
        Error error;
    };

    Named& resolve(ph_plugin_type type, std::string_view name) {
        auto& known = names[type];
        const auto found = known.find(name);
        if (found != known.end()) return found->second;
        if (!searches) fail("There is no {} plugin named '{}'.", type_word(type), name);
        if (last_miss && last_miss->type == type && last_miss->name == name)
            throw Error(last_miss->error);
        try {
            return known.emplace(name, Named{finder.resolve(type, name)}).first->second;
        } catch (const Error& error) {
            last_miss = {type, std::string(name), error};
            throw;
        }
    }

    Finder finder;
    ForeignLoader foreign;
    bool searches = true;
    std::mutex mutex;
    std::map<std::string, Named, std::less<>> names[PH_CALLBACK + 1];
    std::optional<Miss> last_miss;
    std::vector<std::unique_ptr<Plugin>> plugins;
    std::function<std::vector<std::string>()> password_source;
    std::vector<std::string> passwords;
};

Engine::Engine(Finder finder, ForeignLoader foreign)
    : state_(new State{std::move(finder), std::move(foreign)}), generation_(new_generation()) {}

Engine::~Engine() = default;

const Plugin& Engine::plugin(ph_plugin_type type, std::string_view name) {
    const std::lock_guard lock(state_->mutex);
    auto& [candidate, plugin] = state_->resolve(type, name);
    if (plugin != nullptr) return *plugin;
    if (!candidate.is_pack() && !state_->foreign) {
        fail("'{}' is a Python plugin, which this program cannot call: {}", name, candidate.file);
    }
    PluginIdentity identity{type, std::string(name), candidate.file};
    state_->plugins.push_back(candidate.is_pack()
                                  ? load_plugin(std::move(identity), candidate.name)
                                  : state_->foreign(candidate, std::move(identity)));
    if (intercept) intercept(candidate, state_->plugins.back());
    plugin = state_->plugins.back().get();
    return *plugin;
}

void Engine::require(ph_plugin_type type, std::string_view name) {
    const std::lock_guard lock(state_->mutex);
    state_->resolve(type, name);
}

void Engine::get_vault_passwords_from(std::function<std::vector<std::string>()> source) {
    state_->password_source = std::move(source);
}

const std::vector<std::string>& Engine::vault_passwords() {
    const std::lock_guard lock(state_->mutex);
    if (state_->password_source) {
        state_->passwords = state_->password_source();
        state_->password_source = nullptr;
    }
    return state_->passwords;
}

Finder& Engine::finder() { return state_->finder; }

void Engine::stop_searching() { state_->searches = false; }

void Engine::forget_names() {
    for (auto& known : state_->names) known.clear();
    state_->last_miss.reset();
    generation_ = new_generation();
}

}  // namespace host
