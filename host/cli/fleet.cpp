#include "host/cli/fleet.hpp"

#include <sched.h>
#include <unistd.h>

#include <atomic>
#include <boost/filesystem/operations.hpp>
#include <charconv>
#include <mutex>
#include <thread>
#include <unordered_map>

#include "host/inventory/inventory.hpp"
#include "host/runtime/crash_report.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host::cli {
namespace {

namespace fs = boost::filesystem;

size_t job_count(const Invocation& given) {
    if (!given.has("--jobs")) {
        cpu_set_t cores;
        return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    }
    const std::string text = given.value("--jobs");
    size_t count = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), count).ptr;
    constexpr size_t most = 1024;
    if (*end != '\0' || count == 0 || count > most) {
        throw UsageError(fmt::format("-j takes a number from 1 to {}.", most));
    }
    return count;
}

/// The -o of a fleet: a template that gives each host's file.
class OutputPattern {
public:
    explicit OutputPattern(const std::string& pattern)
        : template_(TemplateText(make_source("<-o>", pattern)), Form::argument),
          folder_(pattern.substr(0, pattern.substr(0, pattern.find('{')).rfind('/') + 1)) {}

    /// Throws for a path that leaves the folder with which the pattern starts.
    std::string path_for(const Variables& variables, Evaluator& evaluator) const {
        std::string path(evaluator.render(template_, variables));
        const std::string below =
            fmt::format("/{}/", std::string_view(path).substr(folder_.size()));
        for (const std::string_view part : {"/../", "/./", "//"}) {
            if (below.find(part) == std::string::npos && below.find('\0') == std::string::npos)
                continue;
            Error error(fmt::format("'{}' is not a plain path inside '{}'.", path,
                                    folder_.empty() ? "." : folder_));
            if (evaluator.has_decrypted()) error.withhold_values();
            throw Error(error);
        }
        return path;
    }

private:
    Template template_;
    std::string folder_;
};

struct Job {
    const Host* host;
    std::string path;  ///< empty when the host has already failed
    std::string diff;
};

class Fleet {
public:
    Fleet(Workspace& workspace, const Template& source, const Workspace::Layers& layers,
          const Delivery& delivery)
        : workspace_(workspace),
          source_(source),
          layers_(layers),
          delivery_(delivery),
          starts_with_secrets_(workspace.evaluator.has_decrypted()) {}

    /// All paths are settled first, so that a clash is found whatever the order of the work.
    void plan(const std::vector<const Host*>& hosts, const OutputPattern& pattern) {
        jobs_.reserve(hosts.size());
        std::unordered_map<std::string_view, const Host*> writers(hosts.size());
        for (const Host* host : hosts) {
            Job& job = jobs_.emplace_back(Job{host});
            attempt(job, [&] {
                job.path = pattern.path_for(layers_.around(host->variables), workspace_.evaluator);
            });
            if (job.path.empty()) continue;
            if (const auto [first, is_new] = writers.emplace(job.path, host); !is_new) {
                throw Error(
                    fmt::format("The hosts {} and {} would both write {}.", first->second->name,
                                host->name,
                                workspace_.evaluator.has_decrypted() ? "one file" : job.path))
                    .explain("Put {{ inventory_hostname }} in the path that -o gives.");
            }
        }
    }

    /// Gives the number of hosts that failed.
    size_t run(size_t thread_count) {
        {
            std::vector<std::jthread> helpers;
            for (size_t i = 1; i < std::min(thread_count, jobs_.size()); ++i)
                helpers.emplace_back([this] { work(); });
            work();
            helpers.clear();
            if (shows_progress_) std::fputs(erase_line, stderr);
        }
        for (const Job& job : jobs_) write_stdout(job.diff);
        return failures_;
    }

private:
    static constexpr const char* erase_line = "\r\x1b[K";

    template <class Action>
    void attempt(const Job& job, Action action) {
        try {
            action();
        } catch (const Error& error) {
            report(job, error);
        } catch (const std::exception& error) {
            report(job, Error(error.what()));
        }
    }

    void report(const Job& job, Error error) {
        const std::lock_guard lock(terminal_);
        ++failures_;
        if (shows_progress_) std::fputs(erase_line, stderr);
        log_error(error.blame(job.host->name));
    }

    void work() {
        SpareStack spare_stack;
        Evaluator evaluator(workspace_.engine);
        std::string made_folder;
        for (size_t at = next_++; at < jobs_.size(); at = next_++) {
            Job& job = jobs_[at];
            if (!job.path.empty()) attempt(job, [&] { render(job, evaluator, made_folder); });
            if (shows_progress_ && at % std::max<size_t>(jobs_.size() / 100, 1) == 0) {
                const std::lock_guard lock(terminal_);
                std::fputs(
                    fmt::format("{}{} of {} hosts", erase_line, at + 1, jobs_.size()).c_str(),
                    stderr);
            }
        }
    }

    void render(Job& job, Evaluator& evaluator, std::string& made_folder) const {
        starts_with_secrets_ ? evaluator.assume_secrets() : evaluator.forget_secrets();
        Variables variables = layers_.around(job.host->variables);
        variables.add_results(make_dict({{"template_destpath", Value::of_text(job.path)}}));
        const std::string_view text = evaluator.render(source_, variables);
        const std::string folder = job.path.substr(0, job.path.rfind('/') + 1);
        if (delivery_.writes_files() && folder != made_folder && !folder.empty()) {
            boost::system::error_code cause;
            fs::create_directories(folder, cause);
            if (cause) fail("Cannot make the folder {}: {}", folder, cause.message());
            made_folder = folder;
        }
        std::string storage;
        job.diff = delivery_.deliver(text, job.path, evaluator.has_decrypted(), storage);
    }

    Workspace& workspace_;
    const Template& source_;
    const Workspace::Layers& layers_;
    const Delivery& delivery_;
    const bool starts_with_secrets_;
    const bool shows_progress_ = isatty(STDERR_FILENO) != 0;
    std::vector<Job> jobs_;
    std::atomic<size_t> next_ = 0;
    std::mutex terminal_;
    size_t failures_ = 0;
};

/// In the inventory's order. The `inventory_hostnames` lookup knows Ansible's host patterns.
std::vector<const Host*> select_hosts(const Inventory& inventory, const Invocation& given,
                                      Workspace& workspace) {
    Dict matching(0);
    if (given.has("--limit")) {
        Variables variables;
        variables.add(make_dict({{"groups", inventory.groups}}));
        const Value pattern = Value::of_text(given.value("--limit"));
        const Value names = workspace.evaluator.call(
            workspace.engine.plugin(PH_LOOKUP, "ansible.builtin.inventory_hostnames"),
            {{&pattern, 1}, {}}, variables);
        for (const Value& name : names.list().items()) matching.set(name, {});
    }
    std::vector<const Host*> chosen;
    for (const Host& host : inventory.hosts) {
        if (!given.has("--limit") || matching.find(host.name) != nullptr) chosen.push_back(&host);
    }
    if (chosen.empty())
        fail("No host of the inventory matches '{}'.", given.value("--limit", "all"));
    return chosen;
}

/// Extra variables are every host's, in hostvars too.
Value fleet_variables(const Inventory& inventory, const std::vector<const Host*>& chosen,
                      const Variables& extra) {
    std::vector<std::pair<std::string, Variables>> hosts;
    hosts.reserve(inventory.hosts.size());
    for (const Host& host : inventory.hosts)
        hosts.emplace_back(host.name, host.variables).second.add(extra);
    std::vector<Value> names;
    names.reserve(chosen.size());
    for (const Host* host : chosen) names.push_back(Value::of_text(host->name));
    const Value in_play = make_list(std::move(names));
    return make_dict({{"hostvars", make_host_variables(std::move(hosts))},
                      {"ansible_play_hosts", in_play},
                      {"ansible_play_hosts_all", in_play},
                      {"ansible_play_batch", in_play}});
}

}  // namespace

int render_fleet(const Invocation& given, Workspace& workspace, const Template& source,
                 const Workspace::Layers& layers, const Delivery& delivery) {
    if (!given.has("--output")) {
        throw UsageError("--inventory needs -o, such as -o 'out/{{ inventory_hostname }}.conf'.");
    }
    const size_t thread_count = job_count(given);
    const OutputPattern pattern(given.value("--output"));
    const Inventory inventory =
        read_inventory(workspace.evaluator.read_variables_file(given.value("--inventory")));
    const std::vector<const Host*> chosen = select_hosts(inventory, given, workspace);

    Workspace::Layers with_hosts = layers;
    with_hosts.above.add_results(fleet_variables(inventory, chosen, workspace.extra));
    Fleet fleet(workspace, source, with_hosts, delivery);
    fleet.plan(chosen, pattern);
    if (const size_t failures = fleet.run(thread_count); failures > 0) {
        fail("{} of {} hosts failed.", failures, chosen.size());
    }
    return exit_done;
}

}  // namespace host::cli
