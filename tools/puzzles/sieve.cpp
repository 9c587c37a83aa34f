// How many moves each goal takes from a position. Few positions make a long puzzle, and the prover
// in Python is too slow to look at them all. It proves again whatever is found here.
#include <bit>
#include <cstdint>
#include <utility>

constexpr int COLUMNS = 10, JOKER = 10, KING = 13, TABLE_SIZE = 1 << 13;
constexpr int FACE_DOWN = 64;  // stands for all of a column's; other cards are 16 × suit + rank
enum Goal { RUN = 1, COLUMN = 2, TURN = 4 };

struct Place {
    int size = 0, cards[105];
    uint64_t keys[106] = {};  // of the first n cards

    int top() const { return cards[size - 1]; }
    bool turns() const { return size && top() == FACE_DOWN; }

    int group_size() const {
        int count = size > 0;
        while (count < size && cards[size - count - 1] == top() + count) count++;
        return count;
    }

    void push(int card) {
        uint64_t mixed = (keys[size] + card) * 0x9E3779B97F4A7C15;
        cards[size++] = card;
        keys[size] = mixed ^ mixed >> 29;
    }

    void give(Place& other, int count) {
        size -= count;
        for (int card = 0; card < count; card++) other.push(cards[size + card]);
    }
};

struct Search {
    Place places[COLUMNS + 1];
    int place_count, nodes_left, empty_at_start = 0, goals_met = 0;
    // Positions by their keys, with how many moves deep each was searched. A clash only costs time.
    std::pair<uint64_t, int> searched[TABLE_SIZE];

    int empty_columns() const {
        int count = 0;
        for (int place = 0; place < COLUMNS; place++) count += !places[place].size;
        return count;
    }

    void explore(int moves) {
        uint64_t key = 3 * places[JOKER].keys[places[JOKER].size];
        for (int place = 0; place < COLUMNS; place++) key += places[place].keys[places[place].size];
        auto& [known, depth] = searched[key % TABLE_SIZE];
        if ((known == key && depth >= moves) || --nodes_left < 0) return;
        known = key, depth = moves;
        unsigned takers[KING + 2] = {}, empty = 0;  // a bit for each place, by its last card's rank
        for (int place = 0; place < COLUMNS; place++)
            (places[place].size ? takers[places[place].top() % 16] : empty) |= 1 << place;
        unsigned one_empty = empty & -empty;  // they are alike
        unsigned free_joker = (place_count > JOKER && !places[JOKER].size) << JOKER;
        for (int place = 0; place < place_count; place++) {
            Place& source = places[place];
            for (int count = source.group_size(); count > 0; count--) {
                unsigned targets = takers[source.top() % 16 + count] | one_empty;
                for (targets |= free_joker * (count == 1); targets; targets &= targets - 1)
                    try_move(source, places[std::countr_zero(targets)], count, moves);
            }
        }
    }

    void try_move(Place& source, Place& target, int count, int moves) {
        source.give(target, count);
        int ace = target.top();
        bool run = ace % 16 == 1 && target.group_size() == KING;
        if (run) target.size -= KING;
        bool turns = source.turns() || target.turns();
        goals_met |= RUN * run | TURN * turns;
        if ((!source.size || run) && empty_columns() > empty_at_start) goals_met |= COLUMN;
        if (moves > 1 && !turns) explore(moves - 1);
        if (run)
            for (int above = KING - 1; above >= 0; above--) target.push(ace + above);
        target.give(source, count);
    }
};

// Each place's cards end with a 0. `lengths` gets one for each goal, or keeps its 0.
extern "C" void sieve(const uint8_t* cards, int place_count, int goals, int most_moves, int nodes,
                      int* lengths) {
    Search search{.place_count = place_count, .nodes_left = nodes};
    for (int place = 0; place < place_count; place++, cards++)
        while (*cards) search.places[place].push(*cards++);
    search.empty_at_start = search.empty_columns();
    for (int moves = 1; moves <= most_moves && goals & ~search.goals_met; moves++) {
        search.explore(moves);
        if (search.nodes_left < 0) return;
        for (int goal = 0; goal < 3; goal++)
            if (search.goals_met >> goal & 1 && !lengths[goal]) lengths[goal] = moves;
    }
}
