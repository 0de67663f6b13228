#include "host/template/compile/names.hpp"

#include <algorithm>

namespace host::compiling {

uint32_t Names::add_parameter(std::string_view name, bool is_loop) {
    const auto [entry, is_new] =
        entries_.try_emplace(name, Entry{layout.slot_count, true, is_loop});
    if (is_new) ++layout.slot_count;
    return entry->second.slot;
}

SlotRange Names::add_assigned_in(const Node& body) {
    const uint32_t first = layout.slot_count;
    scan(body, true);
    return {first, layout.slot_count};
}

/// Visits, in the order that they run, the parts that belong to this body and to no inner one.
void Names::scan(const Node& node, bool is_certain) {
    switch (node.kind) {
        case Syntax::name: read_.insert(node.value.text()); break;
        case Syntax::captured:
        case Syntax::macro:
        case Syntax::block: break;
        case Syntax::loop: scan(node[1], is_certain); break;
        case Syntax::assign:
            scan(node[1], is_certain);
            scan_target(node[0], is_certain);
            break;
        case Syntax::with:
            for (size_t i = 2; i < node.children.size(); i += 2) scan(node[i], is_certain);
            break;
        case Syntax::import_names:
            scan(node[0], is_certain);
            for (const Node& name : node.children_from(1)) scan_target(name[0], is_certain);
            break;
        default:
            for (const Node& child : node.children) {
                scan(child, is_certain && node.kind != Syntax::branch);
            }
    }
}

void Names::scan_target(const Node& target, bool is_certain) {
    if (target.kind == Syntax::member) return scan(target, is_certain);
    for (const Node& part : target.children) scan_target(part, is_certain);
    if (target.kind != Syntax::name || entries_.contains(target.value.text())) return;
    // In Jinja, a name that is first met in an assignment hides the variable of that name from the
    // body's very start: a loop above the assignment finds it undefined.
    const std::string_view name = target.value.text();
    entries_.emplace(name, Entry{layout.slot_count++, is_certain && !is_known(name)});
}

bool Names::is_known(std::string_view name) const {
    return read_.contains(name) || entries_.contains(name) || (outer_ && outer_->is_known(name));
}

Whereabouts Names::find(std::string_view name) const {
    Whereabouts found;
    Layout* frame = &layout;
    uint32_t levels_out = 0;
    for (const Names* names = this; names != nullptr; names = names->outer_) {
        for (; frame != &names->layout; frame = frame->outer) ++levels_out;
        const auto entry = names->entries_.find(name);
        if (entry == names->entries_.end()) continue;
        found.is_loop = found.locals.empty() && entry->second.is_loop;
        found.locals.push_back({levels_out, entry->second.slot});
        if (entry->second.hides_outer) return found;
    }
    const auto [kept, is_new] = frame->variables.try_emplace(name, frame->slot_count);
    if (is_new) ++frame->slot_count;
    found.variable = {levels_out, kept->second};
    return found;
}

bool Names::is_in_loop() const {
    const auto entry = entries_.find("loop");
    return (entry != entries_.end() && entry->second.is_loop) || (outer_ && outer_->is_in_loop());
}

std::set<std::string_view> Names::visible() const {
    std::set<std::string_view> names = outer_ ? outer_->visible() : std::set<std::string_view>();
    for (const auto& [name, entry] : entries_) names.insert(name);
    return names;
}

bool mentions(const Node& node, std::string_view name) {
    if (node.kind == Syntax::block) return node.has(Node::scoped) && name == "loop";
    return node.is_name(name) ||
           std::any_of(node.children.begin(), node.children.end(),
                       [&](const Node& child) { return mentions(child, name); });
}

}  // namespace host::compiling
