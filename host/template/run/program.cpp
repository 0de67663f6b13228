#include "host/template/run/program.hpp"

namespace host {

void Site::mark(Error& error) const {
    Place place = source->place_at(offset);
    const auto& places = error.places();
    if (places.empty() || places.back().line != place.line || places.back().file != place.file) {
        error.at(std::move(place));
    }
}

}  // namespace host
