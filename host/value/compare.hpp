// Python's truth, equality, order and hashing. An undefined value that is looked at throws.
#pragma once

#include "host/value/value.hpp"

namespace host {

bool truth(const Value& value);
bool equal(const Value& a, const Value& b);
/// `operation` is PH_EQUAL to PH_IS. For PH_IN, `b` is the container.
bool compare(ph_operator operation, const Value& a, const Value& b);

/// Equal values hash alike, lists and dicts included.
uint64_t hash(const Value& value);
/// Throws for what Python refuses as a dict's key.
void require_hashable(const Value& value);

}  // namespace host
