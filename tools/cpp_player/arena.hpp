// Memory for the many small things of one search, which are all dropped together.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <memory>

template <typename Item>
class Arena {
public:
    explicit Arena(size_t capacity)
        : first(std::allocator<Item>().allocate(capacity)), next(first), end(first + capacity) {}

    // The copy stays where it is until `clear`.
    Item* keep(const Item& item) {
        if (next == end) {
            std::fputs("The search has outgrown its arena.\n", stderr);
            std::abort();
        }
        return std::construct_at(next++, item);
    }

    void clear() { next = first; }

private:
    Item *first, *next, *end;
};
