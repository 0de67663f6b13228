// Finds the data that a shared library exports, as the dynamic loader would: through the program
// headers, so that stripping changes nothing. Every Error reads like "is cut short".
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace host {

/// A file's bytes. They are read, not mapped: a mapped file that shrinks is a SIGBUS.
class FileBytes {
public:
    explicit FileBytes(std::string_view whole) : size_(whole.size()), window_(whole) {}
    FileBytes(int descriptor, uint64_t size) : descriptor_(descriptor), size_(size) {}
    FileBytes(const FileBytes&) = delete;

    uint64_t size() const { return size_; }
    bool holds(uint64_t offset, uint64_t count) const {
        return offset <= size_ && count <= size_ - offset;
    }
    /// Valid until the next call.
    std::string_view read(uint64_t offset, uint64_t count);

private:
    int descriptor_ = -1;
    uint64_t size_;
    uint64_t window_offset_ = 0;
    std::string_view window_;
    std::string buffer_;
};

class ElfFile {
public:
    struct Extent {
        uint64_t offset;
        uint64_t size;
    };

    /// Throws unless this is a whole shared library, for any CPU.
    explicit ElfFile(FileBytes& bytes);

    bool is_for_this_cpu() const { return for_this_cpu_; }
    /// Where in the file the symbol's bytes lie. Nothing when the library does not define it.
    std::optional<Extent> find(std::string_view symbol);

    template <class Record>
    Record read(uint64_t offset) {
        Record record;
        std::memcpy(&record, bytes_.read(offset, sizeof record).data(), sizeof record);
        return record;
    }
    /// One of the file's numbers, in this machine's byte order.
    template <class Number>
    Number native(Number number) const {
        auto bytes = std::bit_cast<std::array<char, sizeof number>>(number);
        if (swapped_) std::reverse(bytes.begin(), bytes.end());
        return std::bit_cast<Number>(bytes);
    }

private:
    struct Segment {
        uint64_t address;
        Extent extent;
    };
    struct Symbol {
        uint32_t name;
        bool is_defined;
        uint64_t address;
        uint64_t size;
    };

    template <class Layout>
    void read_headers();
    template <class Layout>
    void check_section_table(const typename Layout::Header& header);
    template <class Layout>
    void read_dynamic(Extent extent);
    template <class Layout>
    Symbol read_symbol(uint32_t index);

    std::optional<Extent> from_address(uint64_t address) const;
    uint32_t word(uint64_t offset) { return native(read<uint32_t>(offset)); }
    std::optional<Symbol> match(uint32_t index, std::string_view name);
    std::optional<Symbol> look_up_gnu(std::string_view name);
    std::optional<Symbol> look_up_sysv(std::string_view name);

    FileBytes& bytes_;
    bool wide_ = false;
    bool swapped_ = false;
    bool for_this_cpu_ = false;
    std::vector<Segment> segments_;
    // Offsets in the file; 0 for none.
    uint64_t symbols_ = 0;
    uint64_t names_ = 0;
    uint64_t gnu_hash_ = 0;
    uint64_t sysv_hash_ = 0;
};

}  // namespace host
