// JSON, YAML and base64. The host does the reading and writing.
#include <algorithm>
#include <plugin_host/pack.hpp>

#include "host/support/base64.hpp"
#include "plugins/builtin/common/bytes.hpp"
#include "plugins/builtin/common/text_buffer.hpp"

namespace builtin {
namespace {

using namespace plugin_host;

/// Sets in `options` each keyword that is not in `except`.
Dict with_keywords(DictBuilder options, Keywords keywords, std::initializer_list<Value> except) {
    for (const auto& [name, value] : keywords.pairs()) {
        if (std::find(except.begin(), except.end(), name) == except.end()) options.set(name, value);
    }
    return options;
}

void require_plain_profile(const Value& profile) {
    if (profile.is_none() || profile.is_absent() || profile == "tagless") return;
    throw Error("profile must be 'tagless', not " + profile.repr());
}

Value to_json(const Value& value, const Value& profile, const Value& vault_to_text,
              const Value& preprocess_unsafe, Keywords options) {
    require_plain_profile(profile);
    if (!profile.is_none() && !(vault_to_text.is_none() && preprocess_unsafe.is_none())) {
        throw Error("profile cannot go with vault_to_text or preprocess_unsafe");
    }
    return encode(PH_JSON, value, options);
}

Value to_nice_json(const Value& value, const Value& indent, const Value& sort_keys,
                   Keywords options) {
    require_plain_profile(options.find("profile"));
    const DictBuilder nice{
        {"indent", indent}, {"sort_keys", sort_keys}, {"separators", Value::tuple({",", ": "})}};
    return encode(PH_JSON, value,
                  with_keywords(nice, options,
                                {"separators", "profile", "vault_to_text", "preprocess_unsafe"}));
}

/// Jinja's own, which is safe inside HTML.
Value tojson(const Value& value, const Value& indent) {
    const Value json = encode(PH_JSON, value,
                              DictBuilder{{"indent", indent}, {"sort_keys", true}, {"bare", true}});
    TextBuffer safe;
    for (const char c : json.text()) {
        switch (c) {
            case '<': safe += "\\u003c"; break;
            case '>': safe += "\\u003e"; break;
            case '&': safe += "\\u0026"; break;
            case '\'': safe += "\\u0027"; break;
            default: safe += c;
        }
    }
    return Value::markup(safe.view());
}

/// Ansible keeps some keys for itself, so that data cannot pose as vault or unsafe text.
void refuse_reserved_keys(const Value& value) {
    if (value.is_list()) {
        for (const Value& item : value.items()) refuse_reserved_keys(item);
    } else if (value.is_dict()) {
        for (const auto& [key, item] : Dict(value).pairs()) {
            const std::string_view name = key.text();
            if (name == "__ansible_unsafe" || name == "__ansible_vault" ||
                name == "__ansible_type") {
                throw Error("the key " + key.repr() + " is reserved");
            }
            refuse_reserved_keys(item);
        }
    }
}

std::string with_controls_escaped(std::string_view json) {
    std::string escaped;
    bool in_string = false;
    bool after_backslash = false;
    for (const char& c : json) {
        if (in_string && !after_backslash && static_cast<unsigned char>(c) < ' ') {
            escaped += "\\u00" + to_hex({&c, 1});
            continue;
        }
        if (c == '"' && !after_backslash) in_string = !in_string;
        after_backslash = c == '\\' && !after_backslash;
        escaped += c;
    }
    return escaped;
}

Value from_json(TextOrBytes json, const Value& profile, Truthy strict) {
    require_plain_profile(profile);
    const Value value = strict ? decode(PH_JSON, json.bytes())
                               : decode(PH_JSON, with_controls_escaped(json.bytes()));
    const auto has = [&](std::string_view part) { return json.bytes().find(part) != part.npos; };
    if (has("__ansible_") || has("\\u00")) refuse_reserved_keys(value);
    return value;
}

/// With an encoding, Ansible gives bytes: UTF-16 when it is spelled just so, and otherwise UTF-8.
Value encoded(const Value& yaml, const Value& encoding) {
    if (encoding.is_none()) return yaml;
    if (encoding != "utf-16-le" && encoding != "utf-16-be") return Value::bytes(yaml.text());
    return call_method("\ufeff" + yaml.to_string(), "encode", {encoding});
}

Value to_yaml(const Value& value, Rest /*ignored*/, const Value& encoding, Keywords options) {
    return encoded(encode(PH_YAML, value, options), encoding);
}

Value to_nice_yaml(const Value& value, const Value& indent, Rest /*ignored*/, const Value& encoding,
                   Keywords options) {
    const DictBuilder nice{{"indent", indent}, {"default_flow_style", false}};
    return encoded(encode(PH_YAML, value, with_keywords(nice, options, {})), encoding);
}

/// What is not text is taken to have been read already.
Value read_yaml(ph_format format, const Value& yaml) {
    if (yaml.variant() == PH_MARKUP) throw Error("the input must be plain text, not escaped text");
    return yaml.is_text() ? decode(format, yaml.text()) : yaml;
}

Value from_yaml(const Value& yaml) { return read_yaml(PH_YAML, yaml); }

Value from_yaml_all(const Value& yaml) {
    return yaml.is_none() ? Value::list({}) : read_yaml(PH_YAML_DOCUMENTS, yaml);
}

void swap_alphabet(std::string& text, std::string_view from, std::string_view to) {
    for (size_t i = 0; i < from.size(); ++i) std::replace(text.begin(), text.end(), from[i], to[i]);
}

std::string b64encode(Bytes input, std::string_view encoding, Truthy urlsafe) {
    if (encoding != "utf-8" && input.value.is_text()) {
        input.value = call_method(input.value, "encode", {encoding, "surrogateescape"});
    }
    std::string text = host::encode_base64(input.bytes());
    if (urlsafe) swap_alphabet(text, "+/", "-_");
    return text;
}

Value b64decode(Bytes input, std::string_view encoding, Truthy urlsafe) {
    std::string text(input.bytes());
    if (urlsafe) swap_alphabet(text, "-_", "+/");
    const std::optional<std::string> bytes = host::decode_base64(text);
    if (!bytes) throw Error("the input is not base64: it is cut short, or lacks its padding");
    if (encoding == "utf-8") return *bytes;
    return call_method(Value::bytes(*bytes), "decode", {encoding, "surrogateescape"});
}

}  // namespace

PLUGIN_HOST_FILTERS(
    filter<to_json>("to_json", arg("profile") = none, arg("vault_to_text") = none,
                    arg("preprocess_unsafe") = none, arg("options")),
    filter<to_nice_json>("to_nice_json", arg("indent") = 4, arg("sort_keys") = true,
                         arg("options")),
    filter<tojson>("tojson", arg("indent") = none),
    filter<from_json>("from_json", arg("profile") = none, arg("strict") = true),
    filter<to_yaml>("to_yaml", arg("ignored"), arg("encoding") = none, arg("options")),
    filter<to_nice_yaml>("to_nice_yaml", arg("indent") = 4, arg("ignored"), arg("encoding") = none,
                         arg("options")),
    filter<from_yaml>("from_yaml"), filter<from_yaml_all>("from_yaml_all"),
    filter<b64encode>("b64encode", arg("encoding") = "utf-8", arg("urlsafe") = false),
    filter<b64decode>("b64decode", arg("encoding") = "utf-8", arg("urlsafe") = false));

}  // namespace builtin
