// libyaml's emitter, one node at a time.
#pragma once

#include "host/value/yaml/style.hpp"

namespace host {

class YamlEmitter {
public:
    explicit YamlEmitter(const YamlStyle& style);
    YamlEmitter(const YamlEmitter&) = delete;
    YamlEmitter& operator=(const YamlEmitter&) = delete;

    void scalar(const YamlScalar& scalar);
    void alias(const std::string& anchor);
    /// `kind` is list or dict, and `anchor` may be empty.
    void open(Kind kind, const std::string& anchor, bool flow);
    void close(Kind kind);
    std::string finish();

    static bool has_given_up() { return false; }

private:
    struct Handle : yaml_emitter_t {
        Handle();
        Handle(const Handle&) = delete;
        ~Handle() { yaml_emitter_delete(this); }
    };

    template <class... Parameters, class... Given>
    void emit(int (*make_event)(yaml_event_t*, Parameters...), Given... given);

    const YamlStyle& style_;
    Handle emitter_;
    std::string out_;
};

}  // namespace host
