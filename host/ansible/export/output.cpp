#include "host/ansible/export/output.hpp"

#include <algorithm>
#include <boost/crc.hpp>
#include <boost/filesystem/operations.hpp>
#include <set>

#include "host/support/files.hpp"
#include "host/value/json/json.hpp"
#include "host/value/list.hpp"

namespace host {
namespace {

namespace fs = boost::filesystem;

/// A line is "CHECKSUM PATH".
using Record = std::set<std::string>;
constexpr size_t path_column = 17;

std::string record_line(std::string_view path, std::string_view content) {
    boost::crc_optimal<64, 0x42f0e1eba9ea3693, ~0ULL, ~0ULL, true, true> crc;  // CRC-64/XZ
    crc.process_bytes(content.data(), content.size());
    return fmt::format("{:016x} {}", crc.checksum(), path);
}

bool is_record_line(const Value& line) {
    if (!line.is_text() || line.text().size() <= path_column) return false;
    const fs::path path(std::string(line.text().substr(path_column)));
    return path.is_relative() && std::find(path.begin(), path.end(), "..") == path.end();
}

Record read_record(const fs::path& file) {
    if (!exists(symlink_status(file))) return {};
    try {
        if (is_symlink(file)) fail("it is a link");
        const Value lines = read_json(read_file(file.string()));
        if (!lines.is_list()) fail("it is no list");
        Record record;
        for (const Value& line : lines.list().items()) {
            if (!is_record_line(line)) fail("an item is no checksum and path");
            record.emplace(line.text());
        }
        return record;
    } catch (Error& error) {
        error.blame(file.string() + " is not the record of an export");
        throw;
    }
}

void write_record(const fs::path& file, const Record& record) {
    std::vector<Value> lines;
    for (const std::string& line : record) lines.push_back(Value::of_text(line));
    replace_file(file.string(), write_json(make_list(lines), JsonStyle::pretty()) + '\n');
}

std::string content_of(const ExportedFile& file) {
    return file.generated.empty() ? read_file(file.origin) : file.generated;
}

/// The line that describes the file as it now is. Empty for anything but a regular file.
std::string current_line(const fs::path& folder, const std::string& path) {
    if (!is_regular_file(symlink_status(folder / path))) return {};
    return record_line(path, read_file((folder / path).string()));
}

struct Changes {
    Record record;
    std::vector<std::string> to_write;
};

Changes work_out_changes(const Export& planned, const Record& earlier) {
    const fs::path folder = planned.folder;
    Changes changes;
    std::string in_the_way;
    for (const auto& [path, file] : planned.files) {
        const std::string wanted = record_line(path, content_of(file));
        const std::string current = current_line(folder, path);
        if (earlier.contains(current) || !exists(symlink_status(folder / path))) {
            changes.record.insert(wanted);
            if (current != wanted) changes.to_write.push_back(path);
        } else if (current != wanted) {
            in_the_way += fmt::format("\n  {}", (folder / path).string());
        }
    }
    if (in_the_way.empty()) return changes;
    throw Error("Refusing to overwrite what export did not write, or what has changed since:" +
                in_the_way)
        .explain("Nothing was written. Move these away, or export to another folder.");
}

}  // namespace

void write_export(const Export& planned) {
    const fs::path folder = planned.folder;
    const fs::path record_file = folder / std::string(export_record_name);
    const Record earlier = read_record(record_file);
    const Changes changes = work_out_changes(planned, earlier);

    // Recorded first, so that the next export can finish one that is interrupted.
    Record either = earlier;
    either.insert(changes.record.begin(), changes.record.end());
    create_directories(folder);
    write_record(record_file, either);

    for (const std::string& path : changes.to_write) {
        const ExportedFile& file = planned.files.at(path);
        create_directories((folder / path).parent_path());
        replace_file((folder / path).string(), content_of(file), file.mode);
    }
    for (const std::string& line : earlier) {
        const std::string path = line.substr(path_column);
        if (!planned.files.contains(path) && current_line(folder, path) == line) {
            remove(folder / path);
        }
    }
    write_record(record_file, changes.record);
}

}  // namespace host
