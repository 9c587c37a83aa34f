// A count for each key, like Python's Counter. It is emptied in no time, so one is kept for many
// searches.
#pragma once
#include <bit>
#include <cstdint>
#include <vector>

class Counter {
public:
    // Forgets every count, and makes room for that many keys.
    void reset(unsigned keys) {
        generation++;
        mask = std::bit_ceil(2 * keys + 2) - 1;
        if (slots.size() <= mask) slots.resize(mask + 1);
    }

    int& operator[](uint64_t key) {
        uint32_t at = key >> 40 & mask;
        while (slots[at].generation == generation && slots[at].key != key) at = (at + 1) & mask;
        if (slots[at].generation != generation) slots[at] = {key, generation, 0};
        return slots[at].count;
    }

private:
    struct Slot {
        uint64_t key;
        uint32_t generation;  // a slot of an earlier generation is free
        int count;
    };
    std::vector<Slot> slots;
    uint32_t generation = 0, mask = 0;
};
