#include "host/discovery/pack_file.hpp"

#include <fcntl.h>
#include <unistr.h>

#include <cstddef>
#include <system_error>

#include "host/discovery/elf_file.hpp"
#include "host/support/descriptor.hpp"
#include "host/support/error.hpp"

namespace host {
namespace {

constexpr uint32_t most_entries = 100'000;

class TableReader {
public:
    TableReader(FileBytes& bytes, ElfFile& elf, std::string_view symbol)
        : bytes_(bytes), elf_(elf), symbol_(symbol) {}

    PackTable read(ElfFile::Extent extent) {
        const ph_table_header header = read_header(extent);
        PackTable table{{}, why_unusable(header)};
        if (header.count > most_entries) {
            fail("has a {} with more than {} entries", symbol_, most_entries);
        }
        // Every version of the ABI starts an entry with its name, and keeps this header.
        const size_t needed = table.unusable.empty() ? sizeof(ph_entry) : size_t{PH_NAME_SIZE};
        if (header.header_size < sizeof header || header.entry_size < needed ||
            header.header_size + uint64_t{header.count} * header.entry_size > extent.size) {
            if (!table.unusable.empty()) throw Error(table.unusable);
            fail("has a {} whose sizes do not fit", symbol_);
        }

        table.entries.reserve(header.count);
        const std::string_view all = bytes_.read(extent.offset + header.header_size,
                                                 uint64_t{header.count} * header.entry_size);
        for (size_t at = 0; at < all.size(); at += header.entry_size) {
            table.entries.push_back(read_entry(all.substr(at, needed)));
        }
        check_distinct(table.entries);
        return table;
    }

private:
    ph_table_header read_header(ElfFile::Extent extent) {
        ph_table_header header{};
        if (extent.size >= sizeof header) header = elf_.read<ph_table_header>(extent.offset);
        if (std::memcmp(header.magic, PH_MAGIC, sizeof header.magic) != 0) {
            fail("has a {} that is not a table, or is not filled in at compile time", symbol_);
        }
        for (uint16_t* field : {&header.major, &header.minor}) *field = elf_.native(*field);
        for (uint32_t* field : {&header.header_size, &header.entry_size, &header.count}) {
            *field = elf_.native(*field);
        }
        return header;
    }

    std::string why_unusable(const ph_table_header& header) const {
        if (!elf_.is_for_this_cpu()) return "is built for another CPU";
        if (header.major == PH_ABI_MAJOR && header.minor <= PH_ABI_MINOR) return {};
        return fmt::format("is built for ABI version {}.{}, and this host has {}.{}", header.major,
                           header.minor, int{PH_ABI_MAJOR}, int{PH_ABI_MINOR});
    }

    PackEntry read_entry(std::string_view bytes) const {
        PackEntry entry{std::string(text_in(bytes.substr(0, PH_NAME_SIZE)))};
        if (entry.name.empty()) fail("has a blank name in its {}", symbol_);
        if (!is_plugin_name(entry.name)) {
            fail("has the name '{}' in its {}, and a name cannot hold a dot, a slash or a space",
                 entry.name, symbol_);
        }
        if (bytes.size() == sizeof(ph_entry)) {
            entry.parameters =
                text_in(bytes.substr(offsetof(ph_entry, parameters), PH_PARAMETERS_SIZE));
            std::memcpy(&entry.flags, &bytes[offsetof(ph_entry, flags)], sizeof entry.flags);
        }
        return entry;
    }

    std::string_view text_in(std::string_view field) const {
        const size_t end = field.find('\0');
        if (end == std::string_view::npos ||
            u8_check(reinterpret_cast<const uint8_t*>(field.data()), end) != nullptr) {
            fail("has an entry in its {} whose text is too long or not UTF-8", symbol_);
        }
        return field.substr(0, end);
    }

    void check_distinct(const std::vector<PackEntry>& entries) const {
        std::vector<std::string_view> names;
        names.reserve(entries.size());
        for (const PackEntry& entry : entries) names.emplace_back(entry.name);
        std::sort(names.begin(), names.end());
        const auto twice = std::adjacent_find(names.begin(), names.end());
        if (twice != names.end()) fail("has the duplicate name '{}' in its {}", *twice, symbol_);
    }

    FileBytes& bytes_;
    ElfFile& elf_;
    std::string_view symbol_;
};

PackFile read_tables(FileBytes& bytes) {
    ElfFile elf(bytes);
    PackFile pack;
    // The symbols lie together, so finding them all first takes one read.
    std::array<std::optional<ElfFile::Extent>, std::tuple_size_v<decltype(pack.tables)>> extents;
    for (size_t i = 0; i < extents.size(); ++i) extents[i] = elf.find(pack_types()[i].table);
    for (size_t i = 0; i < extents.size(); ++i) {
        if (const auto& extent = extents[i]) {
            pack.tables[i] = TableReader(bytes, elf, pack_types()[i].table).read(*extent);
        }
    }
    return pack;
}

}  // namespace

bool is_plugin_name(std::string_view name) {
    return !name.empty() && std::none_of(name.begin(), name.end(), [](unsigned char letter) {
        return letter <= ' ' || letter == '.' || letter == '/' || letter == 0x7f;
    });
}

PackFile read_pack_bytes(std::string_view bytes) {
    FileBytes whole(bytes);
    return read_tables(whole);
}

PackFile read_pack_file(const std::string& path, struct stat& status) {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (!file || fstat(file.get(), &status) != 0) {
        fail("cannot be read: {}", std::generic_category().message(errno));
    }
    if (!S_ISREG(status.st_mode)) fail("is not a regular file");
    FileBytes bytes(file.get(), static_cast<uint64_t>(status.st_size));
    return read_tables(bytes);
}

PackFile read_pack_file(const std::string& path) {
    try {
        struct stat status {};
        return read_pack_file(path, status);
    } catch (const Error& error) {
        fail("{} {}", path, error.what());
    }
}

}  // namespace host
