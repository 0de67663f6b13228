// A file's text, kept so that errors can point into it.
#pragma once

#include <memory>

#include "host/support/error.hpp"

namespace host {

struct Source {
    std::string file;  ///< a path, or a label such as <expression>
    std::string text;
    bool secret = false;  ///< was decrypted: its lines are never shown

    Place place_at(size_t offset) const;
    /// Line and column count from 1, the column in characters.
    size_t offset_of(uint32_t line, uint32_t column) const;
};

using SharedSource = std::shared_ptr<const Source>;

inline SharedSource make_source(std::string file, std::string text, bool secret = false) {
    return std::make_shared<const Source>(Source{std::move(file), std::move(text), secret});
}

}  // namespace host
