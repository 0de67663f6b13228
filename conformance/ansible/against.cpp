// `check --against`, with the example's slug filter.
#include "conformance/ansible/fixtures.hpp"

namespace conformance {
namespace {

Outcome check_against(std::string_view name, std::string_view body) {
    Sandbox box;
    box.write("old.py", "import re\ndef slug(text):\n    " + std::string(body) +
                            "\nclass FilterModule:\n    def filters(self):\n        return {'" +
                            std::string(name) + "': slug}\n");
    return box.host({"check", build_path("examples/site/filter_plugins"), "--against", "old.py"});
}

TEST_CASE("a faithful port passes, and a type that only Python takes is a warning") {
    const Outcome done = succeeding(
        check_against("slug", "return re.sub('[^A-Za-z0-9]+', '-', str(text)).strip('-').lower()"));
    CHECK(contains(done.out, "warning: filter 'slug': it differs from old.py on `0 | slug`"));
    CHECK(contains(done.out, "Compared 1 plugin with Python."));
}

TEST_CASE("a difference is shown on its smallest input") {
    const Outcome done =
        check_against("slug", "return re.sub('[^A-Za-z0-9_]+', '-', text).strip('-').lower()");
    CHECK(done.status == 1);
    CHECK(contains(done.out, "on `'_' | slug`: it gives '', and Python gives '_' [difference]"));
}

TEST_CASE("a file with no namesake is an error") {
    const Outcome done = check_against("other", "return text");
    CHECK(done.status == 1);
    CHECK(contains(done.out, "no namesake"));
}

}  // namespace
}  // namespace conformance
