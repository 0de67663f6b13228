#include "conformance/discovery/site.hpp"

#include <elf.h>

#include "host/support/files.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"

namespace conformance {
namespace {

template <size_t Size>
void overwrite(char (&field)[Size], std::string_view text) {
    std::fill_n(field, Size, '\0');
    text.copy(field, Size);
}

}  // namespace

Pack::Pack(const Words& names, std::string_view type, std::string_view fixture)
    : bytes(host::read_file(fixture_pack(fixture))),
      table_(bytes.find(std::string(type) + "_0") - sizeof(ph_table_header)) {
    REQUIRE(names.size() <= header().count);
    header().count = static_cast<uint32_t>(names.size());
    for (size_t i = 0; i < names.size(); ++i) overwrite(entries()[i].name, names[i]);
}

Pack& Pack::giving(int mark) {
    for (size_t i = 0; i < header().count; ++i) {
        overwrite(entries()[i].parameters, "_input, mark=" + std::to_string(mark));
    }
    return *this;
}

Pack& Pack::for_abi(uint16_t major, uint16_t minor) {
    header().major = major;
    header().minor = minor;
    return *this;
}

Pack& Pack::for_another_cpu() {
    reinterpret_cast<Elf64_Ehdr*>(bytes.data())->e_machine = EM_SPARCV9;
    return *this;
}

Site::Site() : program(copy(build_path("bin/plugin-host"), "prefix/bin/plugin-host")) {
    symlink(build_path("lib/plugin-host/python"), "prefix/lib/plugin-host/python");
    make_folder("site");
    environment["PATH"] = make_folder("bin");
}

Outcome Site::ask(Words arguments, const RunOptions& how) const {
    arguments.insert(arguments.begin(), program);
    arguments.insert(arguments.end(), options.begin(), options.end());
    return run(arguments, how);
}

std::string Site::which(const std::string& name) const {
    const Outcome done = ask({"which", name});
    CHECK(done.status == (done.out.empty() ? 1 : 0));
    return done.status == 0 ? done.out.substr(0, done.out.size() - 1) : done.err;
}

host::Value Site::json(Words arguments) const {
    arguments.emplace_back("--json");
    const Outcome done = ask(std::move(arguments));
    INFO(done.err);
    REQUIRE(done.status == 0);
    return host::read_json(done.out);
}

std::string Site::in_role(const std::string& role) {
    return "site/roles/" + role + "/filter_plugins/";
}

std::string Site::in_collection(const std::string& space_and_name) {
    return site_root + space_and_name + "/plugins/filter/";
}

std::string Site::in_builtin(const std::string& type) {
    return own_root + "ansible/builtin/plugins/" + type + '/';
}

const host::Value& field(const host::Value& dict, std::string_view key) {
    const host::Value* found = dict.dict().find(key);
    REQUIRE_MESSAGE(found != nullptr, key);
    return *found;
}

Words column(const host::Value& rows, std::string_view key) {
    Words cells;
    for (const host::Value& row : rows.list().items()) cells.push_back(host::str(field(row, key)));
    return cells;
}

}  // namespace conformance
