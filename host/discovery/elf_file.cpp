#include "host/discovery/elf_file.hpp"

#include <elf.h>
#include <link.h>
#include <unistd.h>

#include <system_error>

#include "host/support/error.hpp"

/// The linker's name for this program's own ELF header.
extern "C" [[gnu::visibility("hidden")]] const ElfW(Ehdr) __ehdr_start;

namespace host {
namespace {

struct Narrow {
    using Header = Elf32_Ehdr;
    using Program = Elf32_Phdr;
    using Section = Elf32_Shdr;
    using Dynamic = Elf32_Dyn;
    using Symbol = Elf32_Sym;
};

struct Wide {
    using Header = Elf64_Ehdr;
    using Program = Elf64_Phdr;
    using Section = Elf64_Shdr;
    using Dynamic = Elf64_Dyn;
    using Symbol = Elf64_Sym;
};

/// Far more than any linker puts in one hash chain. It ends the walk of one that is a circle.
constexpr uint32_t longest_chain = 10'000;

[[noreturn]] void cut_short() { fail("is cut short, as by an unfinished copy"); }
[[noreturn]] void damaged(std::string_view part) { fail("has a damaged {}", part); }

uint32_t gnu_hash(std::string_view name) {
    uint32_t hash = 5381;
    for (const unsigned char letter : name) hash = hash * 33 + letter;
    return hash;
}

uint32_t sysv_hash(std::string_view name) {
    uint32_t hash = 0;
    for (const unsigned char letter : name) {
        hash = (hash << 4U) + letter;
        hash = (hash ^ ((hash & 0xf0000000U) >> 24U)) & 0x0fffffffU;
    }
    return hash;
}

}  // namespace

std::string_view FileBytes::read(uint64_t offset, uint64_t count) {
    constexpr uint64_t read_ahead = 4096;
    if (!holds(offset, count)) cut_short();
    if (offset < window_offset_ || offset + count > window_offset_ + window_.size()) {
        buffer_.resize(std::min(std::max(count, read_ahead), size_ - offset));
        const ssize_t got = TEMP_FAILURE_RETRY(
            pread(descriptor_, buffer_.data(), buffer_.size(), static_cast<off_t>(offset)));
        if (got < 0) fail("cannot be read: {}", std::generic_category().message(errno));
        if (static_cast<size_t>(got) < buffer_.size()) cut_short();
        window_offset_ = offset;
        window_ = buffer_;
    }
    return window_.substr(offset - window_offset_, count);
}

ElfFile::ElfFile(FileBytes& bytes) : bytes_(bytes) {
    if (bytes.size() == 0) fail("is empty");
    if (bytes.size() < SELFMAG || bytes.read(0, SELFMAG) != ELFMAG) {
        fail("is not an ELF shared library");
    }
    const std::string_view identity = bytes.read(0, EI_NIDENT);
    const auto width = static_cast<unsigned char>(identity[EI_CLASS]);
    const auto order = static_cast<unsigned char>(identity[EI_DATA]);
    if ((width != ELFCLASS32 && width != ELFCLASS64) ||
        (order != ELFDATA2LSB && order != ELFDATA2MSB)) {
        damaged("ELF header");
    }
    wide_ = width == ELFCLASS64;
    swapped_ = order != __ehdr_start.e_ident[EI_DATA];
    for_this_cpu_ = !swapped_ && width == __ehdr_start.e_ident[EI_CLASS];
    wide_ ? read_headers<Wide>() : read_headers<Narrow>();
}

template <class Layout>
void ElfFile::read_headers() {
    using Program = typename Layout::Program;
    const auto header = read<typename Layout::Header>(0);
    if (native(header.e_type) != ET_DYN) fail("is not a shared library");
    if (native(header.e_phentsize) != sizeof(Program)) damaged("ELF header");
    for_this_cpu_ = for_this_cpu_ && header.e_machine == __ehdr_start.e_machine;

    std::optional<Extent> dynamic;
    for (uint64_t i = 0; i < native(header.e_phnum); ++i) {
        const auto program = read<Program>(native(header.e_phoff) + i * sizeof(Program));
        const Extent extent{native(program.p_offset), native(program.p_filesz)};
        const uint32_t type = native(program.p_type);
        if (type != PT_LOAD && type != PT_DYNAMIC) continue;
        if (!bytes_.holds(extent.offset, extent.size)) cut_short();
        if (type == PT_DYNAMIC) dynamic = extent;
        if (type == PT_LOAD) segments_.push_back({native(program.p_vaddr), extent});
    }
    check_section_table<Layout>(header);
    if (!dynamic) damaged("program header table");
    read_dynamic<Layout>(*dynamic);
}

/// The loader has no use for sections. But their table ends the file, so it shows a copy that has
/// its full length and not yet its last bytes.
template <class Layout>
void ElfFile::check_section_table(const typename Layout::Header& header) {
    using Section = typename Layout::Section;
    const uint64_t table = native(header.e_shoff);
    if (table == 0) return;
    if (!bytes_.holds(table, native(header.e_shnum) * sizeof(Section))) cut_short();
    const uint16_t names = native(header.e_shstrndx);
    if (names == SHN_UNDEF || names == SHN_XINDEX) return;
    if (native(read<Section>(table + names * sizeof(Section)).sh_type) != SHT_STRTAB) {
        fail("has a damaged end, as from an unfinished copy");
    }
}

template <class Layout>
void ElfFile::read_dynamic(Extent extent) {
    using Dynamic = typename Layout::Dynamic;
    for (uint64_t i = 0; i < extent.size / sizeof(Dynamic); ++i) {
        const auto entry = read<Dynamic>(extent.offset + i * sizeof(Dynamic));
        const auto place = [&] {
            const std::optional<Extent> found = from_address(native(entry.d_un.d_ptr));
            if (!found) damaged("dynamic section");
            return found->offset;
        };
        const auto tag = native(entry.d_tag);
        if (tag == DT_NULL) break;
        if (tag == DT_SYMTAB) symbols_ = place();
        if (tag == DT_STRTAB) names_ = place();
        if (tag == DT_GNU_HASH) gnu_hash_ = place();
        if (tag == DT_HASH) sysv_hash_ = place();
    }
    if (symbols_ == 0 || names_ == 0 || (gnu_hash_ == 0 && sysv_hash_ == 0)) {
        damaged("dynamic section");
    }
}

template <class Layout>
ElfFile::Symbol ElfFile::read_symbol(uint32_t index) {
    using Record = typename Layout::Symbol;
    const auto record = read<Record>(symbols_ + uint64_t{index} * sizeof(Record));
    return {native(record.st_name), record.st_shndx != SHN_UNDEF, native(record.st_value),
            native(record.st_size)};
}

/// From the address to the end of its segment.
std::optional<ElfFile::Extent> ElfFile::from_address(uint64_t address) const {
    for (const Segment& segment : segments_) {
        const uint64_t into = address - segment.address;
        if (address >= segment.address && into < segment.extent.size) {
            return Extent{segment.extent.offset + into, segment.extent.size - into};
        }
    }
    return std::nullopt;
}

std::optional<ElfFile::Symbol> ElfFile::match(uint32_t index, std::string_view name) {
    const Symbol symbol = wide_ ? read_symbol<Wide>(index) : read_symbol<Narrow>(index);
    if (!symbol.is_defined) return std::nullopt;
    if (!bytes_.holds(names_ + symbol.name, name.size() + 1)) damaged("symbol table");
    const std::string_view spelled = bytes_.read(names_ + symbol.name, name.size() + 1);
    if (!spelled.starts_with(name) || spelled.back() != '\0') return std::nullopt;
    return symbol;
}

// Four words (buckets, first hashed symbol, filter size, shift), a filter, buckets, then hashes.
std::optional<ElfFile::Symbol> ElfFile::look_up_gnu(std::string_view name) {
    const uint64_t bucket_count = word(gnu_hash_);
    const uint64_t first = word(gnu_hash_ + 4);
    if (bucket_count == 0) damaged("symbol table");
    const uint64_t buckets = gnu_hash_ + 16 + uint64_t{word(gnu_hash_ + 8)} * (wide_ ? 8 : 4);
    const uint32_t wanted = gnu_hash(name);
    uint32_t index = word(buckets + 4 * (wanted % bucket_count));
    if (index == 0 || index < first) return std::nullopt;
    for (uint32_t steps = 0; steps < longest_chain; ++steps, ++index) {
        const uint32_t hash = word(buckets + 4 * (bucket_count + index - first));
        if ((hash | 1U) == (wanted | 1U)) {
            if (auto symbol = match(index, name)) return symbol;
        }
        if ((hash & 1U) != 0) return std::nullopt;
    }
    damaged("symbol table");
}

// Two words (buckets, symbols), the buckets, then each symbol's successor in its chain.
std::optional<ElfFile::Symbol> ElfFile::look_up_sysv(std::string_view name) {
    const uint64_t bucket_count = word(sysv_hash_);
    if (bucket_count == 0) damaged("symbol table");
    const uint64_t buckets = sysv_hash_ + 8;
    uint32_t index = word(buckets + 4 * (sysv_hash(name) % bucket_count));
    for (uint32_t steps = 0; steps < longest_chain; ++steps) {
        if (index == STN_UNDEF) return std::nullopt;
        if (auto symbol = match(index, name)) return symbol;
        index = word(buckets + 4 * (bucket_count + index));
    }
    damaged("symbol table");
}

std::optional<ElfFile::Extent> ElfFile::find(std::string_view symbol) {
    const std::optional<Symbol> found = gnu_hash_ != 0 ? look_up_gnu(symbol) : look_up_sysv(symbol);
    if (!found) return std::nullopt;
    const std::optional<Extent> extent = from_address(found->address);
    if (!extent) fail("has a {} that is not filled in at compile time", symbol);
    return Extent{extent->offset, std::min(extent->size, found->size)};
}

}  // namespace host
