// The lookups that give whole files or their names, and the table of this pack.
#include "plugins/builtin/common/wildcard.hpp"
#include "plugins/builtin/files/lookups.hpp"

namespace builtin {
namespace {

Values unvault(Rest terms) {
    Values contents;
    for (const Value& term : terms) {
        contents.emplace_back(read_plain_text(require_file(term_text(term))));
    }
    return contents;
}

Values file(Rest terms, const Value& lstrip, const Value& rstrip) {
    Values contents = unvault(terms);
    for (Value& content : contents) {
        if (flag_option(lstrip)) content = plugin_host::call_method(content, "lstrip");
        if (flag_option(rstrip, true)) content = plugin_host::call_method(content, "rstrip");
    }
    return contents;
}

/// The matches in the first folder that has any. Only the file's own name is a pattern.
std::vector<std::string> first_matches(std::string_view pattern) {
    const std::string_view name = path::basename(pattern);
    if (name != pattern) {
        const std::optional<std::string> folder = find_file(path::dirname(pattern), "files");
        return folder ? glob_files(*folder, name) : std::vector<std::string>();
    }
    for (const std::string& folder : places_for("", "files")) {
        if (auto matches = glob_files(folder, name); !matches.empty()) return matches;
    }
    return {};
}

Values fileglob(Rest terms) {
    Values names;
    for (const Value& term : terms) {
        for (const std::string& name : first_matches(term_text(term))) names.emplace_back(name);
    }
    return names;
}

Value include_folders(const std::string& template_file) {
    Values folders;
    for (const std::string& folder : search_folders()) {
        folders.insert(folders.end(), {path::join(folder, "templates"), folder});
    }
    folders.emplace_back(path::dirname(template_file));
    return Value::list(folders);
}

using Delimiter = std::optional<std::string_view>;

Values render_template(Rest terms, std::optional<Dict> template_vars, const Value& trim_blocks,
                       Delimiter variable_start, Delimiter variable_end, Delimiter comment_start,
                       Delimiter comment_end, const Value& convert_data,
                       const Value& jinja2_native) {
    if (is_given(convert_data) || is_given(jinja2_native)) {
        plugin_host::warn("the options 'convert_data' and 'jinja2_native' have no effect");
    }
    Values results;
    for (const Value& term : terms) {
        const std::string name = require_file(term_text(term), "templates");
        DictBuilder variables{{"template_path", term}};
        if (template_vars) {
            for (const auto& [key, value] : template_vars->pairs()) variables.set(key, value);
        }
        DictBuilder options{{"file", name},
                            {"variables", variables},
                            {"search_path", include_folders(name)},
                            {"trim_blocks", flag_option(trim_blocks, true)}};
        if (variable_start) options.set("variable_start_string", *variable_start);
        if (variable_end) options.set("variable_end_string", *variable_end);
        if (comment_start) options.set("comment_start_string", *comment_start);
        if (comment_end) options.set("comment_end_string", *comment_end);
        results.push_back(plugin_host::render(read_plain_text(name), options));
    }
    return results;
}

}  // namespace

PLUGIN_HOST_LOOKUPS(
    lenient_lookup<csvfile>("csvfile", arg("file") = defaults::csv_file,
                            arg("col") = defaults::csv_column,
                            arg("keycol") = defaults::csv_key_column,
                            arg("delimiter") = defaults::csv_delimiter, arg("default") = none,
                            arg("encoding") = defaults::encoding),
    lenient_lookup<file>("file", arg("lstrip") = false, arg("rstrip") = true),
    lenient_lookup<fileglob>("fileglob"),
    lenient_lookup<first_found>("first_found", arg("files") = json("[]"), arg("paths") = json("[]"),
                                arg("skip") = false),
    lenient_lookup<ini>("ini", arg("file") = defaults::ini_file,
                        arg("section") = defaults::ini_section, arg("type") = defaults::ini_type,
                        arg("re") = false, arg("default") = "",
                        arg("encoding") = defaults::encoding, arg("case_sensitive") = false,
                        arg("allow_no_value") = false, arg("allow_none") = false,
                        arg("interpolation") = true),
    lenient_lookup<render_template>("template", arg("template_vars") = json("{}"),
                                    arg("trim_blocks") = true, arg("variable_start_string") = "{{",
                                    arg("variable_end_string") = "}}",
                                    arg("comment_start_string") = "{#",
                                    arg("comment_end_string") = "#}", arg("convert_data") = none,
                                    arg("jinja2_native") = none),
    lenient_lookup<unvault>("unvault"));

}  // namespace builtin
