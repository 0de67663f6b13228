// The lookups that draw on chance.
#include <sys/file.h>

#include "plugins/builtin/common/term_options.hpp"
#include "plugins/builtin/common/write_file.hpp"
#include "plugins/builtin/random/chance.hpp"

namespace builtin {
namespace {

constexpr int64_t longest_password = 1'000'000;
constexpr int default_length = 20;
constexpr plugin_host::json default_chars(R"(["ascii_letters","digits",".,:-_"])");

/// What a password's file holds: "PASSWORD[ salt=SALT[ ident=IDENT]]".
struct Record {
    std::string password;
    std::string salt;
    std::string ident;

    static Record parse(std::string_view text) {
        text = text.substr(0, text.find_last_not_of(blanks) + 1);
        const size_t salt = text.rfind(" salt=");
        if (salt == text.npos) return {std::string(text)};
        const std::string_view rest = text.substr(salt + 6);
        const size_t ident = rest.rfind(" ident=");
        return {std::string(text.substr(0, salt)), std::string(rest.substr(0, ident)),
                std::string(ident == rest.npos ? "" : rest.substr(ident + 7))};
    }

    std::string spelled() const {
        return password + (salt.empty() ? "" : " salt=" + salt) +
               (ident.empty() ? "" : " ident=" + ident) + "\n";
    }

    bool operator==(const Record&) const = default;
};

/// A class of characters by Python's name for it. Any other text stands for itself.
std::string characters_named(const std::string& name) {
    const std::string digits = "0123456789";
    const std::string lower = "abcdefghijklmnopqrstuvwxyz";
    const std::string upper = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const std::string punctuation = R"(!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)";
    const std::string whitespace = " \t\n\r\v\f";
    const std::pair<std::string_view, std::string> classes[] = {
        {"ascii_letters", lower + upper},
        {"ascii_lowercase", lower},
        {"ascii_uppercase", upper},
        {"digits", digits},
        {"hexdigits", digits + "abcdefABCDEF"},
        {"octdigits", digits.substr(0, 8)},
        {"punctuation", punctuation},
        {"whitespace", whitespace},
        {"printable", digits + lower + upper + punctuation + whitespace}};
    for (const auto& [known, characters] : classes) {
        if (name == known) return characters;
    }
    return name;
}

/// Inside a term, two commas stand for a comma. Quotes are never drawn.
std::string alphabet_of(const Value& chars, bool is_from_term) {
    std::string alphabet = is_from_term && chars.text().find(",,") != std::string::npos ? "," : "";
    for (const std::string& name : list_option(chars, "chars")) alphabet += characters_named(name);
    std::erase_if(alphabet, [](char c) { return c == '"' || c == '\''; });
    return alphabet;
}

std::string draw(const Value& alphabet, int64_t length, const Value& seed = {}) {
    if (length > longest_password) {
        throw Error("'length' may be at most " + std::to_string(longest_password));
    }
    const std::span<const Value> characters = alphabet.items();
    if (characters.empty()) throw Error("'chars' names no characters");
    Chance chance(is_given(seed) ? seed.str() : Value());
    std::string text;
    for (int64_t i = 0; i < length; ++i) text += characters[chance.below(characters.size())].text();
    return text;
}

std::string new_salt(std::string_view scheme) {
    const Value alphabet = characters_named("ascii_letters") + characters_named("digits") + "./";
    // The last character of bcrypt's salt holds only two bits.
    if (scheme == "bcrypt") return draw(alphabet, 21) + draw(".Oeu", 1);
    return draw(alphabet, scheme == "sha256_crypt" || scheme == "sha512_crypt" ? 16 : 8);
}

struct Request {
    std::string alphabet;
    int64_t length;
    Value seed;
    std::string scheme;
    std::string ident;

    /// Adds whatever the stored record lacks.
    Record complete(const std::optional<Record>& stored) const {
        Record record = stored ? *stored : Record{draw(alphabet, length, seed)};
        if (scheme.empty()) return record;
        if (record.salt.empty()) record.salt = new_salt(scheme);
        if (record.ident.empty() && scheme == "bcrypt") record.ident = ident.empty() ? "2b" : ident;
        if (!ident.empty() && !record.ident.empty() && ident != record.ident) {
            throw Error("'ident' is " + ident + ", but the password was stored with " +
                        record.ident);
        }
        return record;
    }

    Value answer(const Record& record) const {
        if (scheme.empty()) return record.password;
        const Value positional[] = {record.password, scheme, record.salt};
        const plugin_host::Pair version[] = {{"ident", record.ident}};
        const plugin_host::Plugin hash(PH_FILTER, "ansible.builtin.password_hash");
        return hash(positional, std::span(version, scheme == "bcrypt" ? 1 : 0));
    }
};

std::optional<Record> read_record(const std::string& file) {
    return path::status(file) ? std::optional(Record::parse(read_file(file))) : std::nullopt;
}

Value password_in(const std::string& file, const Request& request) {
    if (file == "/dev/null") return request.answer(request.complete(std::nullopt));
    if (const auto stored = read_record(file); stored && request.complete(stored) == *stored) {
        return request.answer(*stored);
    }
    // Writers take turns by locking the folder, so a crash leaves no lock file behind.
    const std::string folder(path::dirname(file));
    make_folders(folder, 0700);
    const OpenFile lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!lock || flock(lock.get(), LOCK_EX) != 0) fail_on_path("cannot lock the folder", folder);

    const std::optional<Record> stored = read_record(file);
    const Record record = request.complete(stored);
    const Value answer = request.answer(record);
    if (stored != record) replace_file(file, record.spelled(), 0600);
    return answer;
}

Values password(Rest terms, const Value& length, const Value& chars, const Value& encrypt,
                const Value& ident, const Value& seed) {
    const Value keyword_chars =
        is_given(chars) ? chars : plugin_host::decode(PH_JSON, default_chars.text);
    Values passwords;
    for (const Value& term : terms) {
        TermOptions options{{"length", or_default(length, default_length)},
                            {"chars", {}},
                            {"encrypt", encrypt},
                            {"ident", ident},
                            {"seed", seed}};
        const std::string name = options.take_from(term_text(term));
        if (name.empty()) throw Error("each term must begin with a path");
        const auto text = [&](const char* key) {
            return is_given(options[key]) ? options.text(key) : "";
        };
        const bool term_has_chars = is_given(options["chars"]);
        const Request request{
            alphabet_of(term_has_chars ? options["chars"] : keyword_chars, term_has_chars),
            options.integer("length"), options["seed"], text("encrypt"), text("ident")};
        const std::string file = path::join(base_folder(), path::expand_user(name));
        passwords.push_back(password_in(path::resolve(file), request));
    }
    return passwords;
}

Values random_choice(Rest terms) {
    if (terms.empty()) return {};
    return {terms[Chance(Value()).below(terms.size())]};
}

}  // namespace

PLUGIN_HOST_LOOKUPS(lenient_lookup<password>("password", arg("length") = default_length,
                                             arg("chars") = default_chars, arg("encrypt") = none,
                                             arg("ident") = none, arg("seed") = none),
                    lenient_lookup<random_choice>("random_choice"));

}  // namespace builtin
