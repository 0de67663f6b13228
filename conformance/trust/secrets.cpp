// Encrypted variables and files, and what becomes of their secrets.
#include "conformance/support/outcomes.hpp"

namespace conformance {
namespace {

struct Vaulted : Sandbox {
    Vaulted() {
        write("password", "open sesame\n");
        std::string variables = "secret: !vault |\n";
        for (const std::string& line : lines_of(encrypted("hunter2")))
            variables += "  " + line + '\n';
        write("inline.yml", variables);
        write("whole.yml", encrypted("secret: hunter2"));
    }

    std::string encrypted(const std::string& text) const {
        write("plain", text);
        return printed(host({"eval", "lookup('file', 'plain') | vault('open sesame')"}));
    }

    Outcome unlocked(Words words, const RunOptions& options = {}) const {
        words.insert(words.end(), {"--vault-password-file", "password"});
        return host(words, options);
    }
};

TEST_CASE("values, vars files and templates may be encrypted") {
    const Vaulted box;
    CHECK(printed(box.unlocked({"eval", "secret", "-e", "@inline.yml"})) == "hunter2\n");
    CHECK(printed(box.unlocked({"eval", "secret", "-e", "@whole.yml"})) == "hunter2\n");
    box.write("t.j2", box.encrypted("{{ 1 + 1 }}"));
    CHECK(printed(box.unlocked({"render", "t.j2"})) == "2");
    CHECK(printed(box.host({"eval", "1", "-e", "@inline.yml"})) == "1\n");
}

TEST_CASE("passwords come from files, scripts and the environment, and each is tried") {
    const Vaulted box;
    box.write("wrong", "guess\n");
    box.write("script", "#!/bin/sh\necho open sesame\n");
    box.set_mode("script", 0700);
    CHECK(printed(box.host({"eval", "secret", "-e", "@inline.yml", "--vault-password-file", "wrong",
                            "--vault-password-file", "script"})) == "hunter2\n");
    CHECK(printed(box.host({"eval", "secret", "-e", "@whole.yml"},
                           {.environment = {{"ANSIBLE_VAULT_PASSWORD_FILE", "password"}}})) ==
          "hunter2\n");
}

TEST_CASE("a missing, wrong or failing password is explained, and never shown") {
    const Vaulted box;
    const Words words = {"eval", "secret", "-e", "@inline.yml"};
    CHECK(contains(refusal(box.host(words)), "use --vault-password-file"));
    box.write("password", "guess\n");
    const std::string message = refusal(box.unlocked(words));
    CHECK(contains(message, "no vault password fits"));
    CHECK_FALSE(contains(message, "guess"));
    box.write("password", "#!/bin/sh\necho open sesame; exit 1\n");
    box.set_mode("password", 0700);
    CHECK(contains(refusal(box.unlocked(words)), "script password failed"));
}

TEST_CASE("a secret is in no diagnostic, however the evaluation fails") {
    const Vaulted box;
    for (const char* file : {"@inline.yml", "@whole.yml"}) {
        for (const std::string source :
             {"{{ {}[secret] }}", "{{ [].index(secret) }}", "{{ undef(secret) }}",
              "{% include secret %}", "{{ nope | mandatory(secret) }}",
              "{{ lookup('file', secret) }}", "{{ lookup(secret) }}",
              "{{ lookup('vars', secret) }}", "{{ [1] | map(secret) | list }}",
              "{{ 1 | int(**{secret: 1}) }}", "{{ (secret ~ ': [') | from_yaml }}",
              "{{ ('{' ~ secret ~ '}').format() }}", "{{ secret | human_to_bytes }}",
              "{{ ('a: !' ~ secret ~ ' x') | from_yaml_all }}", "{{ secret | from_json }}",
              "{{ lookup('file', secret, errors='warn') }}{{ nope }}",
              "{{ lookup('file', 'plain', **{secret: 1}) }}{{ nope }}"}) {
            INFO(file, " ", source);
            CHECK_FALSE(
                contains(refusal(box.unlocked({"render", "-", "-e", file}, {source})), "hunter2"));
            const Outcome batch = box.unlocked({"eval", "--batch", "-e", file},
                                               {R"({"template": ")" + source + "\"}"});
            CHECK(batch.out.starts_with("{\"error\""));
            CHECK_FALSE(contains(batch.out + batch.err, "hunter2"));
        }
    }
}

TEST_CASE("the lines of an encrypted file are in no diagnostic") {
    const Vaulted box;
    for (const char* text : {"a: [hunter2", "a: !hunter2 x", "a: '{{ 1 / 0 }} hunter2'",
                             "a: '{{ hunter2 + }}'", "a: '{{ 1 | hunter2 }}'", "a: *hunter2",
                             "{hunter2: 1, hunter2: '{{ b }}', a: '{{ b }}'}"}) {
        INFO(std::string(text));
        box.write("file", box.encrypted(text));
        CHECK_FALSE(contains(refusal(box.unlocked({"eval", "a", "-e", "@file"})), "hunter2"));
        if (!contains(text, "{{")) continue;
        CHECK_FALSE(contains(refusal(box.unlocked({"render", "file"})), "hunter2"));
    }
}

TEST_CASE("nor are the words of an encrypted template or playbook that cannot be read") {
    const Vaulted box;
    const std::pair<std::string, std::string> files[] = {
        {"render", "{% hunter2 %}"},
        {"render", "#jinja2: hunter2:1\n."},
        {"test", "- {hosts: localhost, hunter2: 1}"},
        {"test", "- {hosts: localhost, tasks: [hunter2: 1]}"}};
    for (const auto& each : files) {
        box.write("file", box.encrypted(each.second));
        const std::string message = refusal(box.unlocked({each.first, "file"}));
        CHECK(contains(message, "file:1:"));
        CHECK_FALSE(contains(message, "hunter2"));
    }
}

TEST_CASE("a withheld message keeps the plugin's name and the place") {
    const Vaulted box;
    const std::string message =
        refusal(box.unlocked({"eval", "secret | human_to_bytes", "-e", "@inline.yml"}));
    CHECK(contains(message, "The filter plugin 'human_to_bytes' failed: The details are withheld"));
    CHECK(contains(message, "Origin: <expression>:1:10"));
}

TEST_CASE("a new file is private once anything was decrypted") {
    const Vaulted box;
    printed(box.unlocked({"render", "-", "-o", "out", "-e", "@inline.yml"}, {"{{ secret }}"}));
    CHECK(mode_of(box, "out") == "600");
    box.set_mode("out", 0640);
    printed(box.unlocked({"render", "-", "-o", "out", "-e", "@inline.yml"}, {"{{ secret }}!"}));
    CHECK(mode_of(box, "out") == "640");
    CHECK(contains(printed(box.unlocked({"render", "-", "-o", "out", "--diff"})), "-hunter2!"));

    box.write("hosts.json", R"({"web": ["a", "b"]})");
    printed(box.unlocked(
        {"render", "-", "-i", "hosts.json", "-o", "{{ inventory_hostname }}", "-e", "@whole.yml"},
        {"{{ secret }}"}));
    CHECK(mode_of(box, "b") == "600");
    CHECK_FALSE(contains(refusal(box.unlocked({"render", "-", "-i", "hosts.json", "-o",
                                               "{{ secret }}", "-e", "@inline.yml"})),
                         "hunter2"));
}

}  // namespace
}  // namespace conformance
