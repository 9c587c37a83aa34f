// The twin of tests/casual.py, with other random numbers.
#pragma once
#include <random>

#include "engine.hpp"

struct Random {
    std::mt19937_64 bits;
    double operator()() { return (bits() >> 11) * 0x1p-53; }
};

inline Line casual_deal(Position position) {
    Line moves;
    if (!position.piles) return moves;
    auto columns = position.places.begin(), end = columns + COLUMNS;
    while (true) {
        int cards = 0;
        for (auto& column : position.places) cards += column.size;
        int empty = std::ranges::find(columns, end, 0, &Column::size) - columns;
        if (empty == COLUMNS || cards < COLUMNS) break;
        int longest = std::ranges::max_element(columns, end, {}, &Column::size) - columns;
        moves.push_back({longest, empty, 1});
        position.play(moves.back());
    }
    moves.push_back({__builtin_ctz(position.piles), 0, 0});
    return moves;
}

// One shift, or a deal with the shifts that allow it. Empty if the player sees no way on.
inline Line casual_moves(Kind kind, const Position& position, Random& random, double noise) {
    Line best;
    double most = -1e9;
    auto offer = [&](double appeal, Move move) {
        appeal += noise * random();
        if (appeal > most) most = appeal, best = {move};
    };
    auto& places = position.places;
    int empty = std::ranges::find(places, 0, &Column::size) - places.begin();
    for (int source = 0; source <= JOKER_CELL; source++) {
        const Column& column = places[source];
        int count = column.group_size(), left = column.size - count;
        if (!count) continue;
        Card head = column.cards[left];
        bool turns = left && left == column.hidden;
        bool in_sequence = left && !turns && head.fits_on(column.cards[left - 1]);
        double appeal = 0.1 * head.rank + 2 * turns + 2 * !left;
        for (int target = 0; target < COLUMNS; target++) {
            if (!places[target].size) continue;
            Card end = places[target].last();
            bool own = end.suit == head.suit;
            if (head.fits_on(end) && (own || !in_sequence))
                offer(appeal + 3 * own, {source, target, count});
            int part = end.rank - column.last().rank;
            if (own && 0 < part && part < count && count < places[target].group_size() + part)
                offer(-2, {source, target, part});
        }
        if (empty < COLUMNS && !in_sequence && (left || source == JOKER_CELL))
            offer(appeal - 4, {source, empty, count});
        if (turns && count == 1 && kind.has_joker && !places[JOKER_CELL].size)
            offer(appeal - 5, {source, JOKER_CELL, 1});
    }
    return best.empty() ? casual_deal(position) : best;
}
