// A program that embeds the engine as docs/library.md says: embedded TEMPLATE VARIABLES
#include "host/support/files.hpp"
#include "host/support/log.hpp"
#include "host/template/engine.hpp"

int main(int argc, char** argv) try {
    using namespace host;
    if (argc != 3) fail("usage: embedded TEMPLATE VARIABLES");
    Engine engine(Finder({.own_collections = COLLECTIONS}));
    Evaluator evaluator(engine);
    Variables variables;
    variables.add(evaluator.read_variables_file(argv[2]));
    write_stdout(evaluator.render(Template::from_file(argv[1]), variables));
} catch (const host::Error& error) {
    host::log_error(error);
    return 1;
}
