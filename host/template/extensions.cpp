#include "host/template/extensions.hpp"

#include "host/discovery/words.hpp"

namespace host {

void require_extension(Syntax tag, const Settings& settings) {
    const bool is_do = tag == Syntax::discard;
    const char* name = is_do ? "jinja2.ext.do" : "jinja2.ext.loopcontrols";
    const char* its_class =
        is_do ? "jinja2.ext.ExprStmtExtension" : "jinja2.ext.LoopControlExtension";
    for (std::string given : settings.list("DEFAULT_JINJA2_EXTENSIONS")) {
        std::replace(given.begin(), given.end(), ':', '.');
        if (is_among(given, {name, its_class})) return;
    }
    throw Error(fmt::format("This tag needs {} in Ansible's setting jinja2_extensions.", name))
        .quotes_no_value();
}

}  // namespace host
