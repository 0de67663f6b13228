// Never falling through, and never crashing.
#include <elf.h>
#include <sys/stat.h>

#include <random>

#include "conformance/discovery/site.hpp"
#include "host/discovery/pack_file.hpp"
#include "host/support/files.hpp"

using namespace conformance;

namespace {

/// With a good pack behind it, the name is an error that gives the file and the cause.
void check_blocks(const Site& site, const std::string& file, std::string_view cause) {
    site.pack(Site::in_builtin() + "good.so");
    const std::string text = site.which();
    CHECK(contains(text, "[ERROR]"));
    CHECK(contains(text, file));
    CHECK(contains(text, cause));
    const Outcome listed = site.ask({"list"});
    CHECK(listed.status == 0);
    CHECK(contains(listed.err, file));
    CHECK(contains(listed.out, "good.so"));
    CHECK(contains(site.ask({"doctor"}).out, file));
}

/// Lists a folder of such files, and gives how many were refused.
size_t count_refused(const Site& site, const Words& contents) {
    for (size_t i = 0; i < contents.size(); ++i) {
        site.write(Site::in_playbook() + std::to_string(i) + ".so", contents[i]);
    }
    const Outcome done = site.ask({"list", "-t", "filter", "--json"});
    REQUIRE(done.status == 0);
    site.remove(Site::in_playbook());
    return count_of(done.err, "[WARNING]: " + site.path(Site::in_playbook()));
}

constexpr size_t batch = 1000;

}  // namespace

TEST_CASE("a damaged pack before the match is an error that names it") {
    const std::string whole = Pack({"other"}).bytes;
    Pack oversized({"other"});
    oversized.header().count = 4;
    Pack no_magic({"other"});
    no_magic.header().magic[0] = 'x';
    const std::pair<std::string, std::string> cases[] = {
        {"", "is empty"},
        {"#!/bin/sh\n", "is not an ELF"},
        {whole.substr(0, whole.size() / 2), "is cut short"},
        {whole.substr(0, whole.size() - 512) + std::string(512, '\0'), "unfinished copy"},
        {Pack({""}).bytes, "blank name"},
        {Pack({"twin", "twin"}).bytes, "duplicate name 'twin'"},
        {Pack({"../up"}).bytes, "'../up'"},
        {Pack({"\xff"}).bytes, "not UTF-8"},
        {Pack({std::string(PH_NAME_SIZE, 'x')}).bytes, "too long"},
        {oversized.bytes, "sizes do not fit"},
        {no_magic.bytes, "not a table"},
        {host::read_file(fixture_pack("late_table")), "compile time"}};
    const Site site;
    for (const auto& [content, cause] : cases) {
        check_blocks(site, site.write(Site::in_playbook() + "bad.so", content), cause);
    }
}

TEST_CASE("so is a dangling link or a named pipe") {
    const Site site;
    const std::string file = site.symlink("gone", Site::in_playbook() + "bad.so");
    check_blocks(site, file, "cannot be read");
    site.remove(file);
    REQUIRE(mkfifo(file.c_str(), 0600) == 0);
    check_blocks(site, file, "not a regular file");
}

TEST_CASE("so is a pack that anyone may change, whatever it lists") {
    const Site site;
    const std::string file = site.pack(Site::in_playbook() + "__native/a.so", {"other"});
    site.set_mode(file, 0666);
    check_blocks(site, file, "is world-writable");
    site.set_mode(file, 0664);
    for (const std::string& folder : {Site::in_playbook(), Site::in_playbook() + "__native"}) {
        site.set_mode(folder, 01777);
        check_blocks(site, file, "world-writable folder");
        site.set_mode(folder, 0755);
    }
    const std::string link = site.symlink(site.pack("open/a.so"), Site::in_playbook() + "0.so");
    site.set_mode("open", 0777);
    check_blocks(site, link, "world-writable folder");
}

TEST_CASE(
    "a pack for another CPU or ABI blocks its own names, unless a usable build is beside it") {
    const std::pair<std::string, std::string> cases[] = {
        {Pack({"pick"}).for_another_cpu().bytes, "another CPU"},
        {Pack({"pick"}).for_abi(PH_ABI_MAJOR + 1, 0).bytes, "ABI version 2.0"},
        {Pack({"pick"}).for_abi(PH_ABI_MAJOR, PH_ABI_MINOR + 1).bytes, "ABI version 1."}};
    for (const auto& [content, cause] : cases) {
        const Site site;
        check_blocks(site, site.write(Site::in_playbook() + "a.so", content), cause);
        const std::string other = site.pack(Site::in_user() + "a.so", {"other"});
        CHECK(site.which("other") == other);
        const std::string usable = site.pack(Site::in_playbook() + "b.so");
        CHECK(site.which() == usable);
    }
}

TEST_CASE("a file that could not have won blocks nothing") {
    const Site site;
    site.copy(fixture_pack("tableless"), Site::in_playbook() + "a.so");
    site.set_mode(Site::in_playbook() + "a.so", 0666);
    const std::string file = site.pack(Site::in_playbook() + "b.so");
    const std::string full = site.pack(Site::in_collection("acme/tools") + "a.so", {"other"});
    for (const std::string& later : {Site::in_playbook() + "c.so", Site::in_user() + "a.so",
                                     std::string("site/test_plugins/a.so")}) {
        site.write(later, "torn");
    }
    const Outcome done = site.ask({"which", "pick"});
    CHECK(done.out == file + '\n');
    CHECK(done.err.empty());
    CHECK(site.which("acme.tools.other") == full);
}

TEST_CASE("the winner is what runs, and if it cannot load nothing else does") {
    const Site site;
    site.write(Site::in_user() + "a.so", Pack({"pick"}).giving(2).bytes);
    site.write(Site::in_playbook() + "b.so", Pack({"pick"}).giving(1).bytes);
    const Outcome twice = site.ask({"eval", "(0 | pick) + (0 | pick)"});
    CHECK(twice.out == "2\n");
    CHECK(count_of(twice.err, "shadows") == 1);

    const std::string file =
        site.copy(fixture_pack("unresolved_symbol"), Site::in_playbook() + "a.so");
    const Outcome done = site.ask({"eval", "0 | pick"});
    CHECK(done.status == 1);
    CHECK(done.out.empty());
    CHECK(contains(done.err, "defined_nowhere"));
    CHECK(contains(done.err, file));
}

TEST_CASE("tables are read from a stripped pack with the older hash and no section table") {
    Pack pack({"pick", "other"}, "filter", "stencil_sysv");
    auto& header = *reinterpret_cast<Elf64_Ehdr*>(pack.bytes.data());
    const size_t sections = std::exchange(header.e_shoff, 0);
    header.e_shnum = header.e_shstrndx = 0;
    const host::PackFile file = host::read_pack_bytes(pack.bytes.substr(0, sections));
    const host::PackTable filters = file.tables[PH_FILTER].value_or(host::PackTable());
    REQUIRE(filters.entries.size() == 2);
    CHECK(filters.entries[1].name == "other");
    CHECK(filters.entries[1].parameters == "_input, mark=0");
    CHECK(file.tables[PH_CALLBACK].has_value());
}

TEST_CASE("every truncation of a pack is refused") {
    const Site site;
    const std::string whole = Pack({"pick"}, "filter", "stencil_sysv").bytes;
    for (size_t start = 0; start < whole.size(); start += batch) {
        Words cuts;
        for (size_t size = start; size < std::min(start + batch, whole.size()); ++size) {
            cuts.push_back(whole.substr(0, size));
        }
        CHECK(count_refused(site, cuts) == cuts.size());
    }
}

TEST_CASE("ten thousand seeded corruptions of each of two packs crash nothing") {
    const Site site;
    const std::string originals[] = {Pack({"pick", "other"}).bytes,
                                     Pack({"pick"}, "filter", "stencil_sysv").bytes};
    std::mt19937 random(1);
    for (size_t round = 0; round < 20; ++round) {
        Words contents(batch, originals[round % 2]);
        for (std::string& bytes : contents) {
            // Most of what the reader trusts is in the first kilobyte.
            const size_t reach = random() % 2 == 0 ? 1024 : bytes.size();
            for (size_t changes = 1 + random() % 16; changes > 0; --changes) {
                bytes[random() % reach] = static_cast<char>(random() % 3 == 0 ? 0xff : random());
            }
        }
        const size_t refused = count_refused(site, contents);
        CHECK(refused > 0);
        CHECK(refused < batch);
    }
}
