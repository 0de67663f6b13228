#include "host/sidecar/page.hpp"

#include <cctype>

#include "host/discovery/words.hpp"
#include "host/sidecar/markup.hpp"
#include "host/sidecar/usage.hpp"
#include "host/support/log.hpp"
#include "host/value/compare.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"

namespace host {
namespace {

std::string capitals(std::string_view word) {
    std::string text(word);
    for (char& c : text)
        c = c == '_' ? ' ' : static_cast<char>(std::toupper(static_cast<uint8_t>(c)));
    return text;
}

std::string shown_name(const Candidate& plugin) {
    return plugin.collection.empty() ? plugin.name : plugin.full_name;
}

/// A value on one line, much as YAML's flow style has it.
std::string flow(const Value& value) {
    if (value.is_none() || value.is_boolean()) return write_json(value);
    if (!value.is_container()) {
        const std::string text = str(value);
        const bool is_plain = !text.empty() && text.front() != ' ' && text.back() != ' ' &&
                              text.find_first_of("\n\t\r,") == text.npos;
        return is_plain ? text : repr(value);
    }
    std::string items;
    const auto add = [&](const std::string& item) { items += (items.empty() ? "" : ", ") + item; };
    if (value.is_list()) {
        for (const Value& item : value.list().items()) add(flow(item));
        return '[' + items + ']';
    }
    for (const auto& [key, item] : value.dict().pairs()) add(flow(key) + ": " + flow(item));
    return '{' + items + '}';
}

std::string prose(const Value& value) { return value.is_text() ? str(value) : flow(value); }

class PageWriter {
public:
    PageWriter(const Candidate& plugin, const Terminal& terminal)
        : plugin_(plugin), terminal_(terminal) {
        page_ = fmt::format("> {} {} ({})\n", capitals(plugin.type->name),
                            terminal.paint(Style::bold, printable(shown_name(plugin))),
                            printable(plugin.file));
    }

    std::string undocumented() && {
        page_ += '\n';
        paragraph("  ", fmt::format("This {} is undocumented: there is no {}.yml beside it.",
                                    plugin_.type->name, plugin_.name));
        usage(Value());
        return std::move(page_);
    }

    std::string documented(const Sidecar& sidecar) && {
        const Value& doc = sidecar.doc;
        for (const char* key : {"short_description", "description"}) {
            for (const Value& text : one_or_many(field_of(doc, key))) {
                page_ += '\n';
                paragraph("  ", prose(text));
            }
        }
        deprecation(field_of(doc, "deprecated"));
        usage(doc);
        if (const Value& options = field_of(doc, "options"); truth(options)) {
            heading("OPTIONS (= indicates it is required):");
            entries(options, "");
        }
        bullets("NOTES:", field_of(doc, "notes"), prose);
        bullets("SEE ALSO:", field_of(doc, "seealso"), reference);
        other_fields(doc);
        examples(sidecar.examples);
        if (truth(sidecar.returns)) {
            heading("RETURN VALUES:");
            entries(sidecar.returns, "");
        }
        return std::move(page_);
    }

private:
    void heading(std::string_view title) {
        page_ += '\n' + terminal_.paint(Style::bold, title) + '\n';
    }
    void paragraph(std::string_view lead, std::string_view text) {
        page_ += terminal_.wrap(lead, render_markup(text, terminal_));
    }
    /// Data has no markup.
    void fact(const std::string& margin, std::string_view label, const Value& value) {
        const std::string lead =
            margin + terminal_.paint(Style::faint, printable(label) + ':') + ' ';
        const std::string text = printable(flow(value));
        page_ += value.is_container() ? terminal_.wrap(lead, text) : lead + text + '\n';
    }

    void usage(const Value& doc) {
        const std::string call = usage_of(plugin_, doc);
        if (call.empty()) return;
        heading("USAGE:");
        page_ += terminal_.wrap("  ", printable(call));
    }

    void deprecation(const Value& notice) {
        if (!truth(notice)) return;
        page_ += '\n' + terminal_.paint(Style::alert, "DEPRECATED:") + '\n';
        if (notice.is_text()) paragraph("  ", notice.text());
        if (!notice.is_dict()) return;
        for (const auto& [key, value] : notice.dict().pairs()) {
            paragraph("  ", fmt::format("{}: {}", str(key), prose(value)));
        }
    }

    void entries(const Value& section, const std::string& margin) {
        for (const auto& [name, details] : section.dict().pairs()) {
            const bool is_required = truth(field_of(details, "required"));
            page_ += fmt::format(
                "\n{}{} {}\n", margin, is_required ? '=' : '-',
                terminal_.paint(is_required ? Style::alert : Style::bold, printable(str(name))));
            entry(details, margin + "    ");
        }
    }

    void entry(const Value& details, const std::string& margin) {
        for (const Value& text : one_or_many(field_of(details, "description"))) {
            paragraph(margin, prose(text));
        }
        for (const auto& [key, value] : details.dict().pairs()) {
            const std::string label = str(key);
            if (label == "choices" && value.is_dict()) {
                explained_choices(value.dict(), margin);
            } else if (!is_among(label, {"description", "required", "suboptions", "contains"})) {
                fact(margin, label, value);
            }
        }
        for (const char* key : {"suboptions", "contains"}) {
            if (const Value& nested = field_of(details, key); nested.is_dict())
                entries(nested, margin);
        }
    }

    void explained_choices(const Dict& choices, const std::string& margin) {
        page_ += margin + terminal_.paint(Style::faint, "choices:") + '\n';
        for (const auto& [choice, meaning] : choices.pairs()) {
            std::string text;
            for (const Value& part : one_or_many(meaning)) text += prose(part) + ' ';
            paragraph(fmt::format("{}  {}: ", margin, printable(flow(choice))), text);
        }
    }

    static std::string reference(const Value& item) {
        if (!item.is_dict()) return prose(item);
        std::string text;
        for (const char* key : {"plugin_type", "plugin", "module", "name", "ref", "link"}) {
            if (const Value& part = field_of(item, key); !part.is_none()) text += prose(part) + ' ';
        }
        for (const Value& part : one_or_many(field_of(item, "description")))
            text += "- " + prose(part) + ' ';
        return text;
    }

    void bullets(std::string_view title, const Value& items, std::string (*spell)(const Value&)) {
        if (!truth(items)) return;
        heading(title);
        for (const Value& item : one_or_many(items)) paragraph("  * ", spell(item));
    }

    void other_fields(const Value& doc) {
        for (const auto& [key, value] : doc.dict().pairs()) {
            const std::string name = str(key);
            if (!truth(value) || is_among(name, {"name", "short_description", "description",
                                                 "deprecated", "options", "notes", "seealso"})) {
                continue;
            }
            std::string text;
            for (const Value& item : one_or_many(value))
                text += (text.empty() ? "" : ", ") + prose(item);
            const std::string title = name == "version_added" ? "ADDED IN" : capitals(name);
            page_ += '\n';
            paragraph(terminal_.paint(Style::bold, printable(title) + ':') + ' ', text);
        }
    }

    /// Left as they are written, so that they can be pasted.
    void examples(const Value& section) {
        if (!truth(section)) return;
        heading("EXAMPLES:");
        std::string text = printable(section.text());
        text.erase(text.find_last_not_of(" \n") + 1).erase(0, text.find_first_not_of('\n'));
        page_ += text + '\n';
    }

    const Candidate& plugin_;
    const Terminal& terminal_;
    std::string page_;
};

}  // namespace

std::string render_page(const Candidate& plugin, const std::optional<Sidecar>& sidecar,
                        const Terminal& terminal) {
    PageWriter writer(plugin, terminal);
    return sidecar ? std::move(writer).documented(*sidecar) : std::move(writer).undocumented();
}

std::string render_snippet(const Candidate& plugin, const std::optional<Sidecar>& sidecar) {
    const Value doc = sidecar ? sidecar->doc : Value();
    std::string text;
    if (const Value& options = field_of(doc, "options"); options.is_dict()) {
        for (const auto& [name, details] : options.dict().pairs()) {
            const Value& type = field_of(details, "type");
            std::string line =
                fmt::format("{}({}):", str(name), type.is_none() ? "string" : str(type));
            for (const Value& part : one_or_many(field_of(details, "description")))
                line += ' ' + prose(part);
            text += "# " + render_markup(line, {}) + '\n';
        }
        text += '\n';
    }
    return text + printable(usage_of(plugin, doc)) + '\n';
}

Value page_as_data(const Candidate& plugin, const std::optional<Sidecar>& sidecar) {
    const Sidecar shown = sidecar.value_or(
        Sidecar{plugin.file, make_dict({{"name", Value::of_text(plugin.name)},
                                        {"short_description", Value::of_text("UNDOCUMENTED")}})});
    const Value collection = Value::of_text(plugin.collection);
    const Value doc = with_version_owner(shown.doc, collection);
    doc.dict().set("collection", collection);
    doc.dict().set("filename", Value::of_text(shown.file));
    doc.dict().set("plugin_name", Value::of_text(shown_name(plugin)));
    return make_dict({{"doc", doc},
                      {"examples", shown.examples},
                      {"metadata", shown.metadata},
                      {"return", with_version_owner(shown.returns, collection)}});
}

}  // namespace host
