#include "host/runtime/loader.hpp"

#include <boost/dll/shared_library.hpp>
#include <list>
#include <mutex>

#include "host/support/error.hpp"

namespace host {
namespace {

thread_local const PluginIdentity* being_loaded = nullptr;

struct Loading {
    explicit Loading(const PluginIdentity& identity) { being_loaded = &identity; }
    ~Loading() { being_loaded = nullptr; }
};

const ph_table_header& load_table(const PluginIdentity& identity) {
    constexpr const char* symbols[] = {"FilterModule", "TestModule", "LookupModule",
                                       "CallbackModule"};
    static std::mutex mutex;
    static auto& libraries = *new std::list<boost::dll::shared_library>;  // never unloaded
    const std::lock_guard lock(mutex);
    const Loading loading(identity);
    try {
        // With lazy binding, an unresolved symbol would end the process at its first use.
        using boost::dll::load_mode::rtld_local, boost::dll::load_mode::rtld_now;
        return libraries.emplace_back(identity.file, rtld_now | rtld_local)
            .get<const ph_table_header>(symbols[identity.type]);
    } catch (const boost::system::system_error& error) {
        // Boost gives one code for every cause; the loader's own words are inside its message.
        std::string_view reason = error.what();
        constexpr std::string_view lead = "(dlerror: ";
        if (const size_t start = reason.find(lead); start != std::string_view::npos) {
            reason.remove_prefix(start + lead.size());
            reason = reason.substr(0, reason.rfind("): "));
        }
        fail("{}", reason);
    }
}

const ph_entry& find_entry(const ph_table_header& table, std::string_view name) {
    const char* entries = reinterpret_cast<const char*>(&table) + table.header_size;
    for (size_t i = 0; i < table.count; ++i) {
        const auto& entry = *reinterpret_cast<const ph_entry*>(entries + i * table.entry_size);
        if (name == entry.name) return entry;
    }
    fail("once loaded, its table no longer lists '{}'", name);
}

}  // namespace

const PluginIdentity* plugin_being_loaded() { return being_loaded; }

std::unique_ptr<Plugin> load_plugin(PluginIdentity identity, std::string_view entry_name) {
    const std::string culprit = fmt::format("Cannot load the {} plugin '{}' from {}",
                                            type_word(identity.type), identity.name, identity.file);
    try {
        const ph_entry& entry = find_entry(load_table(identity), entry_name);
        return std::make_unique<Plugin>(std::move(identity), entry);
    } catch (Error& error) {
        error.quotes_no_value().blame(culprit);
        throw;
    }
}

}  // namespace host
