// Makes and owns the stacks, as StackPool in solver/search/stacks.py does. Unlike Python's, it
// builds a stack again whenever it is asked for: here that is quicker than looking it up.
#pragma once
#include <bit>

#include "arena.hpp"
#include "columns.hpp"

inline uint64_t hashed(uint64_t bits) {
    bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15;
    return (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9;
}

// What stays and what goes when a stack's top group is taken by one of its cards.
struct Split {
    const Stack* left;
    Group moving;
};

class StackPool {
public:
    const Stack empty_column{&empty_column, &empty_column};
    const Stack empty_joker{&empty_joker, &empty_joker};
    const ColumnCosts* costs = nullptr;  // by which new stacks are priced

    void clear() { made.clear(); }

    // The stack with a group laid on it, and settled: a complete run has left.
    const Stack* plus(const Stack* below, Group group) {
        Group under = below->top;
        bool fits = under.low == group.high + 1;
        if (fits && under.suit == group.suit)
            return plus(below->below, group.with_ranks(under.high, group.low));
        const Stack* rest = under.face_down ? plus_unknown(below->below, BLANK) : below;
        return group.size() == KING ? rest : build(below, rest, group, fits);
    }

    // For UNSEEN and BLANK, which never move and so leave nothing behind.
    const Stack* plus_unknown(const Stack* below, Group card) {
        return build(below, nullptr, card, false);
    }

    Split split(const Stack* stack, int rank) {
        Group top = stack->top;
        if (rank == top.high) return {stack->rest, top};
        Group staying = top.with_ranks(top.high, rank + 1);
        return {plus(stack->below, staying), top.with_ranks(rank, top.low)};
    }

private:
    Arena<Stack> made{1 << 24};

    const Stack* build(const Stack* below, const Stack* rest, Group group, bool fits) {
        bool in_joker_cell = below == &empty_joker;
        uint64_t content = std::bit_cast<uint32_t>(group) + (uint64_t(in_joker_cell) << 40);
        Stack* stack = made.keep({
            .below = below,
            .rest = rest,
            .key = hashed(below->key + content),
            .shape = fits ? below->shape : below->key ^ hashed(~uint64_t(group.high)),
            .top = group,
            .size = int8_t(below->size + group.size()),
            .groups = int8_t(below->groups + 1),
            .hidden = int8_t(below->hidden + group.face_down),
            .breaks = int8_t(below->breaks + !fits),
            .in_sequence = fits,
            .ranks = uint16_t(below->ranks | (bit(group.high + 1) - bit(group.low))),
        });
        if (in_joker_cell)
            stack->cost = (*costs)[joker_feature(group)];
        else
            price(*stack, *costs);
        return stack;
    }
};

inline StackPool pool;
