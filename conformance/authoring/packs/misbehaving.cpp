// Each plugin breaks one of `check`'s rules.
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>
#include <plugin_host/pack.hpp>

namespace {

using plugin_host::Value;

/// A file in the test's own folder, which proves that an effect took place.
const char* witness() { return std::getenv("WITNESS"); }

bool writes_file(const Value& /*input*/) { return close(creat(witness(), 0600)) == 0; }
bool writes_on_cue(std::string_view cue) { return cue == "now" && writes_file({}); }
bool looks_at_file(const Value& /*input*/) { return access(witness(), F_OK) == 0; }
bool opens_socket(const Value& /*input*/) { return close(socket(AF_INET, SOCK_STREAM, 0)) == 0; }
bool runs_shell(const Value& /*input*/) { return std::system("touch \"$WITNESS\"") == 0; }

bool forks(const Value& /*input*/) {
    if (fork() == 0) _exit(writes_file({}) ? 0 : 1);
    return true;
}

int counts(const Value& /*input*/) {
    static int calls = 0;
    return ++calls;
}
int64_t tells_time(const Value& /*input*/) { return std::time(nullptr); }

bool crashes_on_null(const Value& input) { return input.is_none() && raise(SIGSEGV) == 0; }
bool aborts_on_huge(std::string_view text) {
    if (text.size() > 100'000) std::abort();
    return true;
}
bool crashes_on_option(const Value& /*input*/, int width) {
    return width < 0 && raise(SIGFPE) == 0;
}
bool hangs_on_empty(std::string_view text) { return text.empty() && pause() == 0; }
bool exits(const Value& /*input*/) { std::exit(0); }

int overflows(int depth) {
    volatile char frame[1024] = {};
    return depth < 0 ? 0 : overflows(depth + 1) + frame[0];
}

int overflows_in_thread(int depth) { return gettid() == getpid() ? pause() : overflows(depth); }

Value echoes(const Value& input) { return input; }

}  // namespace

PLUGIN_HOST_FILTERS(filter<writes_file>("writes_file"), filter<writes_on_cue>("writes_on_cue"),
                    filter<looks_at_file>("looks_at_file"), filter<opens_socket>("opens_socket"),
                    filter<runs_shell>("runs_shell"), filter<forks>("forks"),
                    filter<counts>("counts"), filter<tells_time>("tells_time"),
                    filter<crashes_on_null>("crashes_on_null"),
                    filter<aborts_on_huge>("aborts_on_huge"),
                    filter<crashes_on_option>("crashes_on_option", arg("width") = 1),
                    filter<hangs_on_empty>("hangs_on_empty"), filter<exits>("exits"),
                    filter<overflows>("overflows").impure(),
                    filter<overflows_in_thread>("overflows_in_thread").impure());
PLUGIN_HOST_TESTS(test<echoes>("echoes"));
