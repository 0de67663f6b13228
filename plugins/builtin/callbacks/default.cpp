// Prints a run as ansible-playbook does.
#include <cstdio>

#include "plugins/builtin/callbacks/callbacks.hpp"

namespace builtin {
namespace {

enum class Colour : char { plain = 0, red = '1', green = '2', yellow = '3', cyan = '6' };

void say(std::string_view text, Colour colour = Colour::plain) {
    static const bool is_coloured =
        isatty(STDOUT_FILENO) && !std::getenv("NO_COLOR") && !is_switched_on("ANSIBLE_NOCOLOR");
    std::string line = printable(text);
    if (is_coloured && colour != Colour::plain) {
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

/// Leaves out what the line's first word has said already.
std::string shown_result(Dict data) {
    const std::string action = text_at(data, "action");
    const Dict result(data.at("result"));
    const bool is_debug = action == "debug" || action.ends_with(".debug");
    const bool only_message = is_debug && !result.find("msg").is_absent();
    DictBuilder shown;
    for (const auto& [key, value] : result.pairs()) {
        const bool is_said = key == "failed" || key == "skipped" || key == "exception" ||
                             (is_debug && key == "changed");
        if (only_message ? key == "msg" : !is_said) shown.set(key, value);
    }
    return as_json(shown, flag_option(data.find("verbose")));
}

void print_failure(Dict data, const std::string& host, const std::string& item) {
    if (const std::string error = text_at(data, "error"); !error.empty()) {
        say("[ERROR]: " + error + "\n", Colour::red);
    }
    if (!item.empty()) {
        say("failed: " + host + " " + item + " => " + shown_result(data), Colour::red);
        return;
    }
    if (data.at("result").find("results").is_absent()) {
        const char* word = data.at("status") == "failed" ? ": FAILED! => " : ": UNREACHABLE! => ";
        say("fatal: " + host + word + shown_result(data), Colour::red);
    }
    if (flag_option(data.find("ignored"))) say("...ignoring", Colour::cyan);
}

std::string item_in(Dict data) {
    const Value item = data.find("item");
    return item.is_absent() ? "" : "(item=" + item.to_string() + ")";
}

void print_result(Dict data) {
    const std::string status = text_at(data, "status");
    const std::string host = "[" + text_at(data, "host") + "]";
    const std::string item = item_in(data);
    if (status == "failed" || status == "unreachable") return print_failure(data, host, item);

    const std::string subject = item.empty() ? host : host + " => " + item;
    if (status == "skipped") {
        if (!is_switched_on("ANSIBLE_DISPLAY_SKIPPED_HOSTS", true)) return;
        return say("skipping: " + subject, Colour::cyan);
    }
    const bool ends_loop = item.empty() && !data.at("result").find("results").is_absent();
    if (ends_loop || text_at(data, "action").ends_with("include_tasks")) return;
    if (status == "ok" && !is_switched_on("ANSIBLE_DISPLAY_OK_HOSTS", true)) return;
    const std::string details =
        flag_option(data.find("verbose")) ? " => " + shown_result(data) : "";
    say(status + ": " + subject + details, status == "ok" ? Colour::green : Colour::yellow);
}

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
    if (event == "play_start") banner("PLAY [" + text_at(data, "play") + "]");
    if (event == "task_start") banner("TASK [" + text_at(data, "task") + "]");
    if (event == "item_result" || event == "task_result") print_result(data);
    if (event == "include") print_include(data);
    if (event == "recap") print_recap(Dict(data.at("hosts")));
}

}  // namespace builtin
