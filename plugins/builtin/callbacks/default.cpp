// Prints a run as ansible-playbook does.
#include <cstdio>

#include "plugins/builtin/callbacks/callbacks.hpp"

namespace builtin {
namespace {

enum class Colour : char { plain = 0, red = '1', green = '2', yellow = '3', cyan = '6' };

/// From the environment, or else from [defaults] in ansible.cfg.
bool is_switched_on(const char* variable, const std::string& key, bool when_unset = false) {
    if (const char* word = std::getenv(variable)) return flag_option(word);
    const Value found = plugin_host::setting("defaults." + key);
    return found.is_absent() ? when_unset : flag_option(found.find("value"));
}

struct Options {
    bool is_coloured = is_switched_on("ANSIBLE_FORCE_COLOR", "force_color") ||
                       (isatty(STDOUT_FILENO) && !std::getenv("NO_COLOR") &&
                        !is_switched_on("ANSIBLE_NOCOLOR", "nocolor"));
    bool shows_ok = is_switched_on("ANSIBLE_DISPLAY_OK_HOSTS", "display_ok_hosts", true);
    bool shows_skipped =
        is_switched_on("ANSIBLE_DISPLAY_SKIPPED_HOSTS", "display_skipped_hosts", true);
};

const Options& options() {
    static const Options read;
    return read;
}

void say(std::string_view text, Colour colour = Colour::plain) {
    std::string line = printable(text);
    if (options().is_coloured && colour != Colour::plain) {
        line = std::string("\x1b[0;3") + static_cast<char>(colour) + 'm' + line + "\x1b[0m";
    }
    line += '\n';
    if (std::fwrite(line.data(), 1, line.size(), stdout) < line.size() ||
        std::fflush(stdout) != 0) {
        fail_on_path("cannot write to", "standard output");
    }
}

std::string padded(std::string text, size_t width, char filler = ' ') {
    return text.append(width - std::min(width, Value(text).length()), filler);
}

void banner(const std::string& title) { say("\n" + padded(title + " ***", 80, '*')); }

bool is_left_out_of_debug(const Value& key) {
    return key == "changed" || key == "ansible_loop" || key == "ansible_loop_var" ||
           key == "ansible_index_var";
}

/// Leaves out what the line's first word has said already.
std::string shown_result(Dict data) {
    const std::string action = text_at(data, "action");
    const Dict result(data.at("result"));
    const bool is_debug = action == "debug" || action.ends_with(".debug");
    const bool only_message = is_debug && !result.find("msg").is_absent();
    DictBuilder shown;
    for (const auto& [key, value] : result.pairs()) {
        const bool is_said = key == "failed" || key == "skipped" || key == "exception" ||
                             (is_debug && is_left_out_of_debug(key));
        if (only_message ? key == "msg" : !is_said) shown.set(key, value);
    }
    return as_json(shown, flag_option(data.find("verbose")));
}

std::string item_in(Dict data) {
    const Value item = data.find("item");
    return item.is_absent() ? "" : "(item=" + item.to_string() + ")";
}

/// Prints one task's results. Where some are hidden, its banner waits for the first that is shown.
class TaskPrinter {
public:
    void start(Dict data) {
        *this = {};
        if (options().shows_ok && options().shows_skipped) show_banner(data);
    }

    void print_result(Dict data) {
        const std::string status = text_at(data, "status");
        const std::string host = "[" + text_at(data, "host") + "]";
        const std::string item = item_in(data);
        has_items_ = has_items_ || !item.empty();
        if (status == "failed" || status == "unreachable") return print_failure(data, host, item);
        if (status == "ok" && !options().shows_ok) return;
        if (status == "skipped" && !options().shows_skipped) return;

        show_banner(data);
        const std::string subject = item.empty() ? host : host + " => " + item;
        if (status == "skipped") return say("skipping: " + subject, Colour::cyan);
        const bool ends_loop = has_items_ && item.empty();
        if (ends_loop || text_at(data, "action").ends_with("include_tasks")) return;
        const std::string details =
            flag_option(data.find("verbose")) ? " => " + shown_result(data) : "";
        say(status + ": " + subject + details, status == "ok" ? Colour::green : Colour::yellow);
    }

private:
    void show_banner(Dict data) {
        if (!std::exchange(has_banner_, true)) banner("TASK [" + text_at(data, "task") + "]");
    }

    void print_failure(Dict data, const std::string& host, const std::string& item) {
        show_banner(data);
        if (const std::string error = text_at(data, "error"); !error.empty()) {
            say("[ERROR]: " + error + "\n", Colour::red);
        }
        if (!item.empty()) {
            return say("failed: " + host + " " + item + " => " + shown_result(data), Colour::red);
        }
        if (!has_items_) {
            const char* word =
                data.at("status") == "failed" ? ": FAILED! => " : ": UNREACHABLE! => ";
            say("fatal: " + host + word + shown_result(data), Colour::red);
        }
        if (flag_option(data.find("ignored"))) say("...ignoring", Colour::cyan);
    }

    bool has_banner_ = false;
    bool has_items_ = false;
};

void print_include(Dict data) {
    const std::string item = item_in(data);
    say("included: " + text_at(data, "file") + " for " + text_at(data, "host") +
            (item.empty() ? "" : " => " + item),
        Colour::cyan);
}

void print_recap(Dict hosts) {
    banner("PLAY RECAP");
    for (const auto& [host, tally] : hosts.pairs()) {
        const Dict counts(tally);
        std::string line = padded(host.to_string(), 26) + " :";
        for (const std::string name :
             {"ok", "changed", "unreachable", "failed", "skipped", "rescued", "ignored"}) {
            line += " " + name + "=" + padded(counts.at(name).to_string(), 4);
        }
        const bool failed = counts.at("failed").truth() || counts.at("unreachable").truth();
        say(line, failed ? Colour::red : Colour::green);
    }
    say("");
}

}  // namespace

void print_event(std::string_view event, Dict data) {
    static TaskPrinter task;  // events come from one thread
    if (event == "play_start") banner("PLAY [" + text_at(data, "play") + "]");
    if (event == "task_start") task.start(data);
    if (event == "item_result" || event == "task_result") task.print_result(data);
    if (event == "include") print_include(data);
    if (event == "recap") print_recap(Dict(data.at("hosts")));
}

}  // namespace builtin
