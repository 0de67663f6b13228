// Replaces operator new in the program and in its own packs. A template makes and drops small lists
// and texts by the million, so each thread keeps some freed blocks of each small size for reuse.
//
// Every block is malloc's own, so any thread may free it, with or without its size.
#include <cstdint>
#include <cstdlib>
#include <new>
#include <utility>

namespace {

// malloc's sizes go up in steps of 16, less 8 bytes of its own, so rounding to them wastes nothing.
constexpr size_t class_of(size_t size) { return (size + 7) / 16; }
constexpr size_t size_of_class(size_t index) { return 16 * index + 8; }

constexpr size_t class_count = 64;
constexpr size_t largest = size_of_class(class_count - 1);
constexpr uint32_t most_on_a_shelf = 128;

struct FreeBlock {
    FreeBlock* next;
};

struct Shelf {
    FreeBlock* first = nullptr;
    uint32_t room = 0;  ///< none before the thread has a Keeper, and none after
};

constinit thread_local Shelf shelves[class_count];

/// Opens a thread's shelves, and empties them when it ends.
struct Keeper {
    Keeper() {
        for (Shelf& shelf : shelves) shelf.room = most_on_a_shelf;
    }
    ~Keeper() {
        for (Shelf& shelf : shelves) {
            while (shelf.first != nullptr) std::free(std::exchange(shelf.first, shelf.first->next));
            shelf.room = 0;
        }
    }
};

[[gnu::noinline]] void* allocate(size_t size) {
    thread_local const Keeper keeper;
    void* block = std::malloc(size);
    if (block == nullptr) throw std::bad_alloc();
    return block;
}

}  // namespace

void* operator new(size_t size) {
    if (size > largest) return allocate(size);
    Shelf& shelf = shelves[class_of(size)];
    if (shelf.first == nullptr) return allocate(size_of_class(class_of(size)));
    ++shelf.room;
    return std::exchange(shelf.first, shelf.first->next);
}

void operator delete(void* block, size_t size) noexcept {
    if (size > largest || block == nullptr) return std::free(block);
    Shelf& shelf = shelves[class_of(size)];
    if (shelf.room == 0) return std::free(block);
    --shelf.room;
    shelf.first = new (block) FreeBlock{shelf.first};
}

void operator delete(void* block) noexcept { std::free(block); }
