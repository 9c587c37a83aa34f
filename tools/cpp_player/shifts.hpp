// Which shifts a search tries, in the same order as solver/search/shifts.py.
#pragma once
#include <optional>

#include "nodes.hpp"

void for_each_in(Bits bits, auto visit) {
    for (; bits; bits &= bits - 1) visit(std::countr_zero(bits));
}

inline Bits first_of(Bits bits) { return bits & -bits; }

// For each rank, the columns that take it on a card.
inline std::array<Bits, KING + 1> takers_in(const SearchNode& node) {
    std::array<Bits, KING + 1> takers{};
    for (int place = 0; place < COLUMNS; place++)
        if (int low = node.stacks[place]->top.low) takers[low - 1] |= bit(place);
    return takers;
}

// Offers whole groups, parts that join their own suit, pairs of groups, and cards to the joker.
void promising_shifts(const SearchNode& node, auto offer) {
    const auto& stacks = node.stacks;
    auto takers = takers_in(node);
    Bits empty = node.empty_columns();
    Bits first_empty = first_of(empty), second_empty = first_of(empty ^ first_empty);
    bool joker_free = node.joker_is_free();
    for (int source = 0; source < node.places; source++) {
        const Stack *stack = stacks[source], *lower = stack->below;
        Group top = stack->top;
        if (top.suit == NO_SUIT) continue;

        auto offer_from_rank = [&](int rank, int target) {
            auto [left, moving] = pool.split(stack, rank);
            offer(Shift{source, target, left, pool.plus(stacks[target], moving)});
        };
        auto offer_group = [&](int target) { offer_from_rank(top.high, target); };
        auto offer_pair = [&](int target) {
            const Stack* halfway = pool.plus(stacks[target], lower->top);
            offer(Shift{source, target, lower->rest, pool.plus(halfway, top)});
        };

        for_each_in(takers[top.high], offer_group);
        if (lower->size || source == JOKER_CELL) for_each_in(first_empty, offer_group);
        for (int rank = top.low; rank < top.high; rank++) {
            for_each_in(takers[rank], [&](int target) {
                if (stacks[target]->top.suit == top.suit) offer_from_rank(rank, target);
            });
        }
        if (stack->in_sequence && (empty || (joker_free && top.size() == 1))) {
            for_each_in(takers[lower->top.high], offer_pair);
            if (lower->below->size) for_each_in(second_empty, offer_pair);
        }
        if (joker_free) offer_from_rank(top.low, JOKER_CELL);
    }
}

inline std::optional<Shift> cheapest_filler(const SearchNode& node) {
    int target = std::countr_zero(node.empty_columns());
    std::optional<Shift> best;
    for (int source = 0; source < node.places; source++) {
        const Stack* stack = node.stacks[source];
        Group top = stack->top;
        if (top.suit == NO_SUIT || (stack->size == 1 && source != JOKER_CELL)) continue;
        // A group that is a whole column has to be split, or its own column would be empty.
        auto [left, moving] = pool.split(stack, stack->below->size ? top.high : top.low);
        Shift shift{source, target, left, pool.plus(node.stacks[target], moving)};
        if (!best || node.cost_after(shift) < node.cost_after(*best)) best = shift;
    }
    return best;
}

// The node with its empty columns filled, if the rules ask for that before a deal.
inline const SearchNode* filled(Rules rules, const SearchNode* node) {
    while (!node->may_deal(rules)) {
        std::optional<Shift> filler = cheapest_filler(*node);
        if (!filler) break;
        node = node->after(*filler);
    }
    return node;
}
