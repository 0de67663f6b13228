// How `which` and `list` give a candidate with --json.
#pragma once

#include "host/discovery/candidate.hpp"
#include "host/value/dict.hpp"

namespace host::cli {

inline Value text_or_none(std::string_view text) {
    return text.empty() ? Value() : Value::of_text(text);
}

inline Value candidate_json(const Candidate& candidate) {
    return make_dict({{"type", Value::of_text(candidate.type->name)},
                      {"name", Value::of_text(candidate.name)},
                      {"full_name", Value::of_text(candidate.full_name)},
                      {"file", Value::of_text(candidate.file)},
                      {"tier", Value::of_text(tier_word(candidate.tier))},
                      {"collection", text_or_none(candidate.collection)},
                      {"form", Value::of_text(candidate.is_pack() ? "pack" : "python")}});
}

}  // namespace host::cli
