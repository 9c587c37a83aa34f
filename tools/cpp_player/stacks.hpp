// Columns as the searches see them: stacks of groups. See solver/search/stacks.py.
#pragma once
#include "engine.hpp"

constexpr int NO_SUIT = -1;

// Cards of one suit, falling from `high` to `low`. A face-down card is a group of its own.
struct Group {
    int8_t suit, high, low;
    bool face_down = false;

    int size() const { return high - low + 1; }
    bool is_blank() const { return high == 0 && !face_down; }
    Group with_ranks(int from, int to) const { return {suit, int8_t(from), int8_t(to)}; }
};

// A card that the player cannot see has no suit and no rank. Once turned up it is a blank, which
// neither moves nor takes a card.
constexpr Group UNSEEN{NO_SUIT, 0, 0, true};
constexpr Group BLANK{NO_SUIT, 0, 0};
constexpr Group NO_CARDS{NO_SUIT, -1, 0};

inline Group single(Card card) { return {card.suit, card.rank, card.rank}; }

// A group on top of another stack, or an empty place.
struct Stack {
    const Stack* below;
    const Stack* rest;   // what the top group leaves behind: `below`, its last card turned up
    uint64_t key = 0;    // a hash, so that the sum of its stacks' keys identifies a node
    uint64_t shape = 0;  // like the key, but blind to how the sequence at the end is made up
    int parts_cost = 0;  // of each group where it lies
    int cost = 0;        // the same, plus what is charged for the column as a whole
    Group top = NO_CARDS;
    int8_t size = 0, groups = 0, hidden = 0, breaks = 0;
    bool in_sequence = false;  // whether the top group fits on a face-up card
    uint16_t ranks = 0;        // bit n is set if a card of rank n lies anywhere in the stack

    bool holds(int rank) const { return contains(ranks, rank); }
    // Bit 0 is left out: it stands for the cards that have not been seen.
    bool holds_lower(int rank) const { return (ranks & (bit(rank) - 1)) > 1; }
};
