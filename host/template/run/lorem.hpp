#pragma once

#include "host/value/value.hpp"

namespace host {

/// lipsum(n=5, html=true, min=20, max=100): paragraphs of random filler text.
Value lorem_ipsum(const Arguments& arguments);

}  // namespace host
