// The tags that the setting jinja2_extensions turns on. Expected values are Ansible's.
#include "conformance/support/outcomes.hpp"

namespace conformance {
namespace {

struct Extended : Sandbox {
    Extended() {
        write("ansible.cfg",
              "[defaults]\njinja2_extensions = jinja2.ext.do, jinja2.ext.loopcontrols\n");
    }

    Outcome render(const std::string& source) const { return host({"render", "-"}, {source}); }
    std::string in_loop(const std::string& body) const {
        return printed(render("{% for i in [1, 2, 3] %}" + body + "{% endfor %}."));
    }
};

TEST_CASE_FIXTURE(Extended, "do runs an expression, and drops even an undefined result") {
    CHECK(printed(render("{% set l = [] %}{% do l.append(1), nope %}{% do nope %}{{ l }}.")) ==
          "[1].");
    CHECK(contains(refusal(render("{% do 1 / 0 %}")), "division by zero"));
}

TEST_CASE_FIXTURE(Extended, "break and continue belong to the innermost loop") {
    CHECK(in_loop("{% if i == 2 %}{% break %}{% endif %}{{ i }}") == "1.");
    CHECK(in_loop("{% if i == 2 %}{% continue %}{% endif %}{{ loop.index }}") == "13.");
    CHECK(in_loop("{% for j in 'ab' %}{{ j }}{% break %}{% endfor %}{{ i }}") == "a1a2a3.");
    CHECK(in_loop("{{ i }}{% for j in [] %}{% else %}{% break %}{% endfor %}-") == "1.");
}

TEST_CASE_FIXTURE(Extended, "a jump drops the text of the blocks that it leaves") {
    CHECK(in_loop("{{ i }}{% filter upper %}a{% continue %}{% endfilter %}-") == "123.");
    CHECK(in_loop("{% with %}{{ i }}{% set x %}a{% break %}{% endset %}{% endwith %}-") == "1.");
}

TEST_CASE_FIXTURE(Extended, "a loop's else runs unless some turn came to the body's end") {
    CHECK(in_loop("{{ i }}{% continue %}{% else %}none") == "123none.");
    CHECK(in_loop("{% if i == 2 %}{% break %}{% endif %}{{ i }}{% else %}none") == "1.");
}

TEST_CASE_FIXTURE(Extended, "a jump needs a loop in its own routine") {
    for (const char* source :
         {"{% break %}", "{% for i in [] %}{% else %}{% continue %}{% endfor %}",
          "{% for i in [] %}{% macro m() %}{% break %}{% endmacro %}{% endfor %}"}) {
        CHECK(contains(refusal(render(source)), "not inside a loop"));
    }
}

TEST_CASE("without the setting, render and lint name what is missing") {
    Sandbox box;
    box.write("t.j2", "{% do 1 %}\n{% for i in [] %}{% break %}{% endfor %}");
    CHECK(contains(refusal(box.host({"render", "t.j2"})), "needs jinja2.ext.do"));
    box.environment["ANSIBLE_JINJA2_EXTENSIONS"] = "jinja2.ext.do";
    CHECK(contains(refusal(box.host({"render", "t.j2"})), "needs jinja2.ext.loopcontrols"));
    const Outcome linted = box.host({"lint", "t.j2"});
    CHECK(contains(linted.out, "t.j2:2:21"));
    CHECK_FALSE(contains(linted.out, "jinja2.ext.do"));
}

}  // namespace
}  // namespace conformance
