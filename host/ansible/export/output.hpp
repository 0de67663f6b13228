// Writes an export, and keeps a record by which the next one knows its own files.
#pragma once

#include <sys/types.h>

#include <map>
#include <string>

namespace host {

inline constexpr std::string_view export_record_name = ".plugin-host-export.json";

struct ExportedFile {
    std::string origin;     ///< the file that it is made from
    std::string generated;  ///< empty for a plain copy of the origin
    mode_t mode = 0666;
};

struct Export {
    std::string folder;
    std::map<std::string, ExportedFile> files;  ///< by path inside the folder
};

/// Also removes what an earlier export wrote and this one lacks. Throws, with nothing written, if
/// it would have to replace a file that someone else wrote or has changed.
void write_export(const Export& planned);

}  // namespace host
