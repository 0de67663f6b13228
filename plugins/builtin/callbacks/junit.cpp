// Writes a run as a JUnit report, with a test case for each task.
#include <chrono>
#include <mutex>

#include "plugins/builtin/callbacks/callbacks.hpp"
#include "plugins/builtin/common/write_file.hpp"

namespace builtin {
namespace {

using Clock = std::chrono::steady_clock;

std::string escaped(std::string_view text) {
    std::string xml;
    for (const char c : printable(text)) {
        if (std::string_view("<>&\"").find(c) == std::string_view::npos) {
            xml += c;
        } else {
            xml += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : "&quot;";
        }
    }
    return xml;
}

std::string attribute(std::string_view name, std::string_view value) {
    return " " + std::string(name) + "=\"" + escaped(value) + "\"";
}

template <class Duration>
std::string seconds(Duration duration) {
    return std::to_string(std::chrono::duration<double>(duration).count());
}

std::string option(const char* name, const char* fallback = "") {
    const char* value = std::getenv(name);
    return value ? value : fallback;
}

bool is_switched_on(const char* name) { return flag_option(option(name)); }

std::string class_name(std::string place) {
    if (const std::string root = option("JUNIT_TASK_RELATIVE_PATH"); !root.empty()) {
        place =
            plugin_host::Plugin(PH_FILTER, "ansible.builtin.relpath")({place, root}).to_string();
    }
    const char* outside = std::getenv("JUNIT_REPLACE_OUT_OF_TREE_PATH");
    if (outside && place.starts_with("../")) place = outside + std::string(path::basename(place));
    if (is_switched_on("JUNIT_TASK_CLASS")) place = place.substr(0, place.rfind('.'));
    return place;
}

/// A task's name can say that it is meant to fail.
bool counts_as_failure(Dict data) {
    const std::string status = text_at(data, "status");
    const std::string task = text_at(data, "task");
    const bool is_ignored =
        flag_option(data.find("ignored")) && !is_switched_on("JUNIT_FAIL_ON_IGNORE");
    const bool failed = (status == "failed" && !is_ignored) || status == "unreachable" ||
                        (status == "changed" && is_switched_on("JUNIT_FAIL_ON_CHANGE"));
    if (failed && task.find("EXPECTED FAILURE") != task.npos) return false;
    return failed != (task.find("TOGGLE RESULT") != task.npos);
}

class Report {
public:
    explicit Report(std::string_view playbook = "playbook") {
        const std::string_view file = path::basename(playbook);
        name_ = file.substr(0, file.rfind('.'));
    }

    void start_task() { task_start_ = Clock::now(); }

    void add_case(Dict data) {
        const std::string task = text_at(data, "task");
        if (!task.starts_with(option("JUNIT_TEST_CASE_PREFIX"))) return;
        const std::string title =
            "[" + text_at(data, "host") + "] " + text_at(data, "play") + ": " + task;
        ++tests_;
        cases_ += "\t\t<testcase" + attribute("classname", class_name(text_at(data, "path"))) +
                  attribute("name", title) +
                  attribute("time", seconds(Clock::now() - task_start_)) + ">\n\t\t\t" +
                  verdict(data) + "\n\t\t</testcase>\n";
    }

    void write() const {
        const std::string totals = attribute("errors", "0") +
                                   attribute("failures", std::to_string(failures_)) +
                                   attribute("tests", std::to_string(tests_)) +
                                   attribute("time", seconds(Clock::now() - start_));
        const std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites" + totals +
                                ">\n\t<testsuite" + attribute("name", name_) +
                                attribute("skipped", std::to_string(skipped_)) + totals + ">\n" +
                                cases_ + "\t</testsuite>\n</testsuites>\n";
        const std::string folder =
            path::absolute(path::expand_user(option("JUNIT_OUTPUT_DIR", "~/.ansible.log")));
        const std::string now = seconds(std::chrono::system_clock::now().time_since_epoch());
        make_folders(folder, 0777);
        replace_file(path::join(folder, name_ + "-" + now + ".xml"), xml, 0666);
    }

private:
    std::string verdict(Dict data) {
        const Dict result(data.at("result"));
        if (data.at("status") == "skipped") {
            ++skipped_;
            return "<skipped>" + escaped(text_at(result, "skip_reason")) + "</skipped>";
        }
        const std::string output = escaped(as_json(result, true));
        if (!counts_as_failure(data)) return "<system-out>" + output + "</system-out>";
        ++failures_;
        const std::string error = text_at(data, "error");
        return "<failure" + attribute("message", text_at(result, "msg")) + ">" +
               (error.empty() ? "" : escaped(error) + "\n\n") + output + "</failure>";
    }

    std::string name_;
    std::string cases_;
    size_t tests_ = 0;
    size_t failures_ = 0;
    size_t skipped_ = 0;
    Clock::time_point start_ = Clock::now();
    Clock::time_point task_start_ = start_;
};

}  // namespace

void record_for_junit(std::string_view event, Dict data) {
    static std::mutex mutex;
    static Report report;
    const std::lock_guard lock(mutex);
    if (event == "playbook_start") report = Report(text_at(data, "playbook"));
    if (event == "task_start") report.start_task();
    if (event == "task_result") report.add_case(data);
    if (event == "recap") report.write();
}

}  // namespace builtin
