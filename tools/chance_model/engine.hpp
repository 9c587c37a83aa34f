// Positions and moves, as in spider_qt/engine. Suits are numbered from 0.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

constexpr int ACE = 1, KING = 13, COLUMNS = 10, JOKER_CELL = 10, PILES = 5, RUNS = 8;

struct Kind {
    int has_joker, open_stock, suits;
};

struct Card {
    int8_t id, rank, suit;
    bool operator==(const Card&) const = default;
    bool fits_on(Card other) const { return rank + 1 == other.rank; }
    bool joins(Card other) const { return fits_on(other) && suit == other.suit; }
};

struct Move {
    int source, target, count;  // a deal has the count 0, and its pile as the source
    bool deals() const { return !count; }
};
using Line = std::vector<Move>;

struct Column {
    std::array<Card, 80> cards{};
    int size = 0, hidden = 0;
    bool operator==(const Column&) const = default;
    Card last() const { return cards[size - 1]; }
    void drop(int count) {
        while (count--) cards[--size] = {};
    }
    int group_size() const {
        int start = size - 1;
        while (start > hidden && cards[start].joins(cards[start - 1])) start--;
        return size ? size - start : 0;
    }
};

struct Position {
    std::array<Column, COLUMNS + 1> places;
    Card stock[PILES][COLUMNS];
    int piles = (1 << PILES) - 1;  // a bit for each that is still to be dealt
    int runs = 0, runs_of[4] = {};
    bool joker_used = false;

    Position(uint32_t number, int suits) {
        Card cards[104];
        for (int id = 0; id < 104; id++)
            cards[id] = {int8_t(id), int8_t(id % 52 / 4 + 1), int8_t(id % suits)};
        for (int size = 104; size > 1; size--) {
            number = 214013 * number + 2531011;
            std::swap(cards[size - 1], cards[number / 65536 % 32768 % size]);
        }
        std::reverse(cards, cards + 104);
        for (int drawn = 0; drawn < 54; drawn++) {
            Column& column = places[drawn % COLUMNS];
            column.hidden = column.size;
            column.cards[column.size++] = cards[drawn];
        }
        for (int drawn = 0; drawn < 50; drawn++)
            stock[drawn / COLUMNS][COLUMNS - 1 - drawn % COLUMNS] = cards[54 + drawn];
    }

    bool won() const { return runs == RUNS; }

    int hidden() const {
        int count = 0;
        for (auto& column : places) count += column.hidden;
        return count;
    }

    // Returns a bit for each column in which a card turned up.
    int play(Move move) {
        if (move.deals()) {
            for (int place = 0; place < COLUMNS; place++)
                places[place].cards[places[place].size++] = stock[move.source][place];
            piles &= ~(1 << move.source);
        } else {
            Column &from = places[move.source], &to = places[move.target];
            std::copy_n(&from.cards[from.size - move.count], move.count, &to.cards[to.size]);
            to.size += move.count;
            from.drop(move.count);
            joker_used |= move.target == JOKER_CELL;
        }
        int turned = 0;
        for (int place = 0; place < COLUMNS; place++) {
            Column& column = places[place];
            if (column.group_size() == KING) {
                runs++, runs_of[column.last().suit]++;
                column.drop(KING);
            }
            if (column.size && column.hidden == column.size) column.hidden--, turned |= 1 << place;
        }
        return turned;
    }
};
