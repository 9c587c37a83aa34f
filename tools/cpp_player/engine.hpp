// Positions and moves, as in spider_qt/engine. Suits are numbered from 0.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

constexpr int ACE = 1, KING = 13;
constexpr int CARDS = 104, COLUMNS = 10, PILES = 5, RUNS = 8, MOST_SUITS = 4;
constexpr int JOKER_CELL = COLUMNS;  // the place after the last column

struct Rules {
    bool has_joker;
    bool open_stock;
    bool deals_onto_empty_columns;

    // With fewer than ten cards the columns cannot be filled, and the game would be stuck.
    bool empty_column_blocks_deal(int cards_in_play) const {
        return !deals_onto_empty_columns && cards_in_play >= COLUMNS;
    }
};

struct Card {
    int8_t id, rank, suit;

    bool operator==(const Card&) const = default;
    bool fits_on(Card other) const { return rank + 1 == other.rank; }
    bool joins(Card other) const { return fits_on(other) && suit == other.suit; }
};

struct Move {
    int source, target, count;

    static Move deal(int pile) { return {pile, 0, 0}; }
    bool is_deal() const { return count == 0; }
};
using Moves = std::vector<Move>;

// A set of places, piles or ranks: bit n is set if n is in it.
using Bits = uint32_t;
constexpr Bits bit(int member) { return Bits(1) << member; }
constexpr bool contains(Bits bits, int member) { return bits & bit(member); }

struct Column {
    std::array<Card, 80> cards{};  // zero beyond `size`, so that equal columns compare equal
    int size = 0;
    int hidden = 0;

    bool operator==(const Column&) const = default;
    Card last() const { return cards[size - 1]; }
    void add(Card card) { cards[size++] = card; }

    void remove(int count) {
        while (count--) cards[--size] = {};
    }

    int group_size() const {
        if (size == 0) return 0;
        int start = size - 1;
        while (start > hidden && cards[start].joins(cards[start - 1])) start--;
        return size - start;
    }
};

// Unlike Python's, a position is changed in place.
struct Position {
    std::array<Column, COLUMNS + 1> places;  // the columns, then the joker cell
    Card stock[PILES][COLUMNS];              // in the order of the columns that the cards land on
    Bits piles = bit(PILES) - 1;             // those still to be dealt
    int runs = 0;
    int runs_of_suit[MOST_SUITS] = {};
    bool joker_used = false;

    Position(uint32_t deal_number, int suits) {
        constexpr int IN_COLUMNS = CARDS - PILES * COLUMNS;
        std::array<Card, CARDS> cards = shuffled(deal_number, suits);
        for (int drawn = 0; drawn < IN_COLUMNS; drawn++) {
            Column& column = places[drawn % COLUMNS];
            column.hidden = column.size;
            column.add(cards[drawn]);
        }
        for (int drawn = 0; drawn < PILES * COLUMNS; drawn++)
            stock[drawn / COLUMNS][COLUMNS - 1 - drawn % COLUMNS] = cards[IN_COLUMNS + drawn];
    }

    bool won() const { return runs == RUNS; }

    int hidden() const {
        int count = 0;
        for (const Column& column : places) count += column.hidden;
        return count;
    }

    // The move must be legal. Returns the columns in which a card turned up.
    Bits play(Move move) {
        if (move.is_deal()) {
            for (int place = 0; place < COLUMNS; place++)
                places[place].add(stock[move.source][place]);
            piles &= ~bit(move.source);
        } else {
            Column& source = places[move.source];
            for (int depth = source.size - move.count; depth < source.size; depth++)
                places[move.target].add(source.cards[depth]);
            source.remove(move.count);
            joker_used |= move.target == JOKER_CELL;
        }
        return settle();
    }

private:
    // In the order in which they are drawn.
    static std::array<Card, CARDS> shuffled(uint32_t number, int suits) {
        std::array<Card, CARDS> cards;
        for (int id = 0; id < CARDS; id++)
            cards[id] = {int8_t(id), int8_t(id % 52 / 4 + 1), int8_t(id % suits)};
        for (int size = CARDS; size > 1; size--) {
            number = 214013 * number + 2531011;
            std::swap(cards[size - 1], cards[number / 65536 % 32768 % size]);
        }
        std::ranges::reverse(cards);
        return cards;
    }

    Bits settle() {
        Bits turned = 0;
        for (int place = 0; place < COLUMNS; place++) {
            Column& column = places[place];
            if (column.group_size() == KING) {
                runs++;
                runs_of_suit[column.last().suit]++;
                column.remove(KING);
            }
            if (column.size && column.hidden == column.size) {
                column.hidden--;
                turned |= bit(place);
            }
        }
        return turned;
    }
};
