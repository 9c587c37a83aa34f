// The weak player of tests/casual.py, with other random numbers.
#pragma once
#include <bit>
#include <cmath>
#include <random>
#include <span>

#include "engine.hpp"

// From 0 up to 1. The standard distributions differ between compilers.
struct Random {
    std::mt19937_64 bits;

    double operator()() { return (bits() >> 11) * 0x1p-53; }
};

// How much the player likes a move that does this. Noise is on the same scale.
constexpr double JOINS_SUIT = 3, TURNS_CARD = 2, EMPTIES_PLACE = 2, HIGHER_RANK = 0.1;
constexpr double SPLITS_GROUP = -2, FILLS_COLUMN = -4, FILLS_JOKER = -5;

// COLUMNS if there is none.
inline int first_empty_column(const Position& position) {
    std::span columns(position.places.data(), COLUMNS);
    return std::ranges::find(columns, 0, &Column::size) - columns.begin();
}

// The next pile, after filling each empty column from the longest one if the rules ask for that.
inline Moves casual_deal(Rules rules, Position position) {
    if (!position.piles) return {};
    int cards = 0;
    for (const Column& column : position.places) cards += column.size;
    std::span columns(position.places.data(), COLUMNS);
    Moves moves;
    while (rules.empty_column_blocks_deal(cards) && first_empty_column(position) < COLUMNS) {
        int longest = std::ranges::max_element(columns, {}, &Column::size) - columns.begin();
        moves.push_back({longest, first_empty_column(position), 1});
        position.play(moves.back());
    }
    moves.push_back(Move::deal(std::countr_zero(position.piles)));
    return moves;
}

// Offers each shift from this place that looks like progress, with its appeal.
void casual_shifts(Rules rules, const Position& position, int source, auto offer) {
    const Column& column = position.places[source];
    int count = column.group_size(), left = column.size - count;
    if (!count) return;
    Card head = column.cards[left];
    bool turns = left && left == column.hidden;
    bool in_sequence = left && !turns && head.fits_on(column.cards[left - 1]);
    double appeal = HIGHER_RANK * head.rank + TURNS_CARD * turns + EMPTIES_PLACE * !left;
    for (int target = 0; target < COLUMNS; target++) {
        const Column& other = position.places[target];
        if (!other.size) continue;
        bool same_suit = other.last().suit == head.suit;
        if (head.fits_on(other.last()) && (same_suit || !in_sequence))
            offer(appeal + JOINS_SUIT * same_suit, Move{source, target, count});
        // A part of the group, if that makes a longer group than the one it leaves.
        int part = other.last().rank - column.last().rank;
        if (same_suit && 0 < part && part < count && count < other.group_size() + part)
            offer(SPLITS_GROUP, Move{source, target, part});
    }
    int empty = first_empty_column(position);
    if (empty < COLUMNS && !in_sequence && (left || source == JOKER_CELL))
        offer(appeal + FILLS_COLUMN, Move{source, empty, count});
    if (turns && count == 1 && rules.has_joker && !position.places[JOKER_CELL].size)
        offer(appeal + FILLS_JOKER, Move{source, JOKER_CELL, 1});
}

// One shift, or a deal with the shifts that allow it. Empty if the player sees no way on.
inline Moves casual_moves(Rules rules, const Position& position, Random& random, double noise) {
    Moves best;
    double most = -INFINITY;
    for (int source = 0; source <= JOKER_CELL; source++) {
        casual_shifts(rules, position, source, [&](double appeal, Move move) {
            appeal += noise * random();
            if (appeal <= most) return;
            most = appeal;
            best = {move};
        });
    }
    return best.empty() ? casual_deal(rules, position) : best;
}
