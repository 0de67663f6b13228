// Any text gives a result or an Error. The engine finds no plugins and no includes here, so no
// input can reach a file or start a process.
#include "host/template/engine.hpp"
#include "host/value/yaml/yaml.hpp"

namespace {

constexpr const char* variables_text = R"(
n: 3
s: "a b,é"
l: [1, two, [3.5], "{{ n }}"]
d: {a: 1, b: {c: "{{ l }}"}, bad: "{{ ghost }}", again: "{{ d.again }}"}
day: 2024-02-29
playbook_dir: /nonexistent
)";

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static host::Engine engine(host::Finder({.own_collections = "/nonexistent"}, {}));
    static const host::Value stored =
        host::read_variables(host::make_source("vars", variables_text));
    host::Variables variables;
    variables.add(stored);
    host::Evaluator evaluator(engine);
    const host::TemplateText text(host::make_source("fuzzed", {data, data + size}));
    try {
        evaluator.render({text, host::Form::file}, variables);
    } catch (const host::Error&) {  // a refusal is a sound answer
    }
    try {
        evaluator.holds(text, variables);
    } catch (const host::Error&) {
    }
    return 0;
}
