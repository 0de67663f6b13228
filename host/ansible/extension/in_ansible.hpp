// The surroundings of a pack that Ansible calls. surroundings.py answers each question.
#pragma once

#include <memory>

#include "host/ansible/extension/crossing.hpp"
#include "host/runtime/surroundings.hpp"

namespace host::python {

class InAnsible final : public Surroundings {
public:
    /// The crossing's adapter is a `Surroundings` of surroundings.py.
    explicit InAnsible(Crossing& crossing) : crossing_(crossing) {}

    const Plugin& find_plugin(ph_plugin_type type, std::string_view name) override;
    Value variable(std::string_view name) override;
    Value variable_names() override;
    Value render(std::string_view source, const Value& options) override;
    Value setting(std::string_view name) override;
    Value load_variables(std::string_view source, std::string_view file) override;
    Value decrypt(std::string_view vault_text) override;
    void warn(std::string_view message) override;

    bool has_decrypted() const { return has_decrypted_; }

private:
    Crossing& crossing_;
    std::vector<std::unique_ptr<Plugin>> found_;
    bool has_decrypted_ = false;
};

}  // namespace host::python
