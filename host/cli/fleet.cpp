#include "host/cli/fleet.hpp"

#include <unistd.h>

#include <atomic>
#include <charconv>
#include <memory_resource>
#include <mutex>
#include <unordered_map>

#include "host/cli/fleet_writer.hpp"
#include "host/cli/host_selection.hpp"
#include "host/runtime/crash_report.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"
#include "host/support/threads.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/stored_text.hpp"

namespace host::cli {
namespace {

size_t job_count(const Invocation& given) {
    if (!given.has("--jobs")) return core_count();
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
    size_t host;
    std::string path;  ///< empty when the host has already failed
    bool is_path_secret = false;
    std::string diff;
};

class Fleet {
public:
    Fleet(Workspace& workspace, const Inventory& inventory, const Workspace::Layers& layers,
          const Delivery& delivery, const std::vector<size_t>& hosts, size_t thread_count)
        : engine_(workspace.engine),
          inventory_(inventory),
          layers_(layers),
          delivery_(delivery),
          thread_count_(std::min(thread_count, hosts.size())),
          starts_with_secrets_(workspace.evaluator.has_decrypted()) {
        jobs_.reserve(hosts.size());
        for (const size_t host : hosts) jobs_.push_back({host});
    }

    /// All paths are settled first, so that a clash is found whatever the order of the work.
    void plan(const OutputPattern& pattern) {
        for_each_job([&](Job& job, Worker& worker) {
            job.path = pattern.path_for(variables_of(job), worker.evaluator);
            job.is_path_secret = worker.evaluator.has_decrypted();
        });
        std::pmr::monotonic_buffer_resource nodes;
        std::pmr::unordered_map<std::string_view, const Job*> writers(jobs_.size(), &nodes);
        for (const Job& job : jobs_) {
            if (job.path.empty()) continue;
            const Job& first = *writers.emplace(job.path, &job).first->second;
            if (&first == &job) continue;
            throw Error(
                fmt::format("The hosts {} and {} would both write {}.", name_of(first.host),
                            name_of(job.host),
                            job.is_path_secret || first.is_path_secret ? "one file" : job.path))
                .explain("Put {{ inventory_hostname }} in the path that -o gives.");
        }
    }

    /// Gives the number of hosts that failed.
    size_t render(const Template& source) {
        for_each_job([&](Job& job, Worker& worker) {
            if (shows_progress_) show_progress();
            const std::string path = std::move(job.path);
            if (path.empty()) return;
            Variables variables = variables_of(job);
            variables.add_results(make_dict({{"template_destpath", Value::of_text(path)}}));
            const std::string_view text = worker.evaluator.render(source, variables);
            std::string storage;
            job.diff =
                delivery_.deliver(text, path, worker.evaluator.has_decrypted(), storage,
                                  std::bind_front(&FleetWriter::write, &worker.files, job.host));
        });
        if (shows_progress_) std::fputs(erase_line, stderr);
        for (const Job& job : jobs_) write_stdout(job.diff);
        return failures_;
    }

private:
    static constexpr const char* erase_line = "\r\x1b[K";

    /// What each thread keeps from one host to the next.
    struct Worker {
        Evaluator evaluator;
        FleetWriter files;
    };

    std::string_view name_of(size_t host) const {
        return inventory_.host_names().list().items()[host].text();
    }

    Variables variables_of(const Job& job) const {
        return layers_.around(inventory_.variables_of(job.host));
    }

    /// A job that fails is reported, and the others go on.
    void for_each_job(const std::function<void(Job&, Worker&)>& action) {
        WorkQueue queue(jobs_.size(), thread_count_);
        on_threads(thread_count_, [&] {
            SpareStack spare_stack;
            Worker worker{Evaluator(engine_),
                          {thread_count_, std::bind_front(&Fleet::report, this)}};
            queue.drain([&](size_t at) {
                starts_with_secrets_ ? worker.evaluator.assume_secrets()
                                     : worker.evaluator.forget_secrets();
                try {
                    action(jobs_[at], worker);
                } catch (const Error& error) {
                    report(jobs_[at].host, error);
                } catch (const std::exception& error) {
                    report(jobs_[at].host, Error(error.what()));
                }
            });
            worker.files.finish();
        });
    }

    void report(size_t host, Error error) {
        const std::lock_guard lock(terminal_);
        ++failures_;
        if (shows_progress_) std::fputs(erase_line, stderr);
        log_error(error.blame(name_of(host)));
    }

    void show_progress() {
        const size_t before = started_++;
        if (before % std::max<size_t>(jobs_.size() / 100, 1) != 0) return;
        const std::lock_guard lock(terminal_);
        std::fputs(fmt::format("{}{} of {} hosts", erase_line, before + 1, jobs_.size()).c_str(),
                   stderr);
    }

    Engine& engine_;
    const Inventory& inventory_;
    const Workspace::Layers& layers_;
    const Delivery& delivery_;
    const size_t thread_count_;
    const bool starts_with_secrets_;
    const bool shows_progress_ = isatty(STDERR_FILENO) != 0;
    std::vector<Job> jobs_;
    std::atomic<size_t> started_ = 0;
    std::mutex terminal_;
    size_t failures_ = 0;
};

/// Ansible gives these to the host that it renders for, and not to those in hostvars.
Variables last_resorts() {
    Variables variables;
    variables.add(make_dict({{"ansible_host", trusted_text("{{ inventory_hostname }}")}}));
    return variables;
}

/// Extra variables are every host's, in hostvars too.
Value fleet_variables(const Inventory& inventory, const std::vector<size_t>& chosen,
                      const Variables& extra) {
    std::vector<Value> names;
    names.reserve(chosen.size());
    for (const size_t host : chosen) names.push_back(inventory.host_names().list().at(host));
    const Value in_play = make_list(std::move(names));
    const auto variables_of = [&](size_t host) {
        Variables variables = inventory.variables_of(host);
        variables.add(extra);
        return variables;
    };
    return make_dict({{"hostvars", make_host_variables(inventory.host_names(), variables_of)},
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
    const Inventory inventory(workspace.evaluator.read_variables_file(given.value("--inventory")));
    const std::vector<size_t> chosen = select_hosts(inventory, given, workspace);
    Workspace::Layers with_hosts{last_resorts(), layers.above};
    with_hosts.below.add(layers.below);
    with_hosts.above.add_results(fleet_variables(inventory, chosen, workspace.extra));
    freeze_for_good(false);

    Fleet fleet(workspace, inventory, with_hosts, delivery, chosen, thread_count);
    fleet.plan(pattern);
    if (const size_t failures = fleet.render(source); failures > 0) {
        fail("{} of {} hosts failed.", failures, chosen.size());
    }
    return exit_done;
}

}  // namespace host::cli
