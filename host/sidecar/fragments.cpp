#include "host/sidecar/fragments.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include "host/discovery/python_inspector.hpp"
#include "host/support/log.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host {
namespace {

constexpr std::string_view extends_key = "extends_documentation_fragment";

/// `name` is a file's, perhaps with a last part that names a section other than DOCUMENTATION.
/// None when there is no such fragment.
Value read_fragment(Finder& finder, const std::string& name) {
    std::string section = "DOCUMENTATION";
    std::optional<Candidate> file = finder.find_quietly(doc_fragment_type(), name);
    if (const size_t dot = name.rfind('.'); !file && dot != std::string::npos) {
        section = boost::to_upper_copy(name.substr(dot + 1));
        file = finder.find_quietly(doc_fragment_type(), name.substr(0, dot));
    }
    if (!file) return {};
    const Value constants = finder.options().python->read_constants(file->file);
    const Value& text = field_of(field_of(constants, "ModuleDocFragment"), section);
    if (!text.is_text()) return {};
    const Value fragment = make_sidecar(make_dict({{"DOCUMENTATION", text}}), file->file).doc;
    return with_version_owner(fragment, Value::of_text(file->collection));
}

/// `own` wins, key by key. Where both have a mapping, that is merged too, `depth` levels down.
Value overlaid(const Value& shared, const Value& own, int depth) {
    if (own.is_none()) return shared;
    if (!shared.is_dict() || !own.is_dict() || depth == 0) return own;
    Value merged = make_dict();
    merged.dict().copy_slots(own.dict());
    for (const auto& [key, value] : shared.dict().pairs()) {
        const Value* ours = own.dict().find(key);
        merged.dict().set(key, ours == nullptr ? value : overlaid(value, *ours, depth - 1));
    }
    return merged;
}

void merge(const Value& fragment, const Value& doc) {
    for (const auto& [key, shared] : fragment.dict().pairs()) {
        const std::string name = str(key);
        const Value own = field_of(doc, name);
        if (shared.is_none()) continue;
        if (!shared.is_list() && name != "notes") {
            doc.dict().set(key, overlaid(shared, own, 2));
            continue;
        }
        const auto before = one_or_many(own);
        std::vector<Value> items(before.begin(), before.end());
        for (const Value& item : one_or_many(shared)) items.push_back(item);
        if (name != "notes" && name != "seealso" && !own.is_none()) {  // Ansible makes these a set
            std::sort(items.begin(), items.end(),
                      [](const Value& a, const Value& b) { return str(a) < str(b); });
            items.erase(
                std::unique(items.begin(), items.end(),
                            [](const Value& a, const Value& b) { return str(a) == str(b); }),
                items.end());
        }
        if (!items.empty()) doc.dict().set(key, make_list(std::move(items)));
    }
}

}  // namespace

void add_fragments(Finder& finder, Sidecar& sidecar) {
    const Value names = field_of(sidecar.doc, extends_key);
    if (names.is_none()) return;
    Dict& doc = sidecar.doc.dict();
    doc.erase(doc.position(Value::of_text(extends_key)));
    for (const Value& name : one_or_many(names)) {
        if (const Value fragment = read_fragment(finder, str(name)); fragment.is_dict()) {
            merge(fragment, sidecar.doc);
        } else {
            log_warning(fmt::format(
                "{} extends the documentation fragment '{}', which is missing or is not a literal.",
                sidecar.file, str(name)));
        }
    }
}

}  // namespace host
