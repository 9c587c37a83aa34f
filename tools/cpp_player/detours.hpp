// Cuts the detours out of a plan. See solver/hints/detours.py.
#pragma once
#include <numeric>
#include <set>

#include "shortcut.hpp"

constexpr int DETOUR_WORK = 3000, STRETCH = 9, STRETCH_WORK = 200, WORK_PER_MOVE = 2;

struct Stretch {
    int first, end;  // its first move, and the one after its last
    int work;
};

inline Nodes route_of(const SearchNode* start, const Moves& moves) {
    Nodes route{start};
    for (auto [source, target, count] : moves) {
        const SearchNode* node = route.back();
        const Stack* stack = node->stacks[source];
        auto [left, moving] = pool.split(stack, stack->top.low + count - 1);
        const Stack* landed = pool.plus(node->stacks[target], moving);
        route.push_back(node->after({source, target, left, landed}));
    }
    return route;
}

// Everything between two moves of the same card, and then any few moves in a row.
inline std::vector<Stretch> stretches(const Nodes& route, const Moves& moves) {
    std::vector<Stretch> found;
    int length = moves.size();
    for (int first = 0; first < length; first++) {
        int place = moves[first].target, under = route[first]->stacks[place]->size;
        for (int later = first + 1; later < length; later++) {
            int left = route[later]->stacks[place]->size - moves[later].count;
            if (moves[later].source == place && left <= under) {
                found.push_back({first, later + 1, WORK_PER_MOVE * (later + 1 - first)});
                break;
            }
        }
    }
    for (int first = 0; first < std::max(1, length - STRETCH + 2); first += 2)
        found.push_back({first, std::min(length, first + STRETCH), STRETCH_WORK});
    return found;
}

// The moves that followed `old`, for a node with the same columns in another order.
inline Moves in_other_columns(Moves moves, const SearchNode& old, const SearchNode& other) {
    std::array<int, COLUMNS + 1> place_of;
    std::iota(place_of.begin(), place_of.end(), 0);
    Bits changed = 0;
    for (int place = 0; place < old.places; place++)
        if (old.stacks[place]->key != other.stacks[place]->key) changed |= bit(place);
    Bits free = changed;
    for_each_in(changed, [&](int place) {
        int each = 0;
        while (!contains(free, each) || other.stacks[each]->key != old.stacks[place]->key) each++;
        place_of[place] = each;
        free &= ~bit(each);
    });
    for (Move& move : moves) move = {place_of[move.source], place_of[move.target], move.count};
    return moves;
}

// A line to the same end, but for the order of the columns. Only its last move may show a card.
inline Moves without_detours(Rules rules, const Position& position, Moves moves, bool use_joker) {
    std::optional<Move> deal;
    if (!moves.empty() && moves.back().is_deal()) {
        deal = moves.back();
        moves.pop_back();
    }
    const SearchNode* start = SearchNode::of(position, use_joker && rules.has_joker);
    // The pile was chosen for the first column, on which its top card lands.
    bool keeps_first_column = deal && rules.open_stock;
    std::set<std::tuple<uint64_t, uint64_t, int, int>> searched;
    int work = DETOUR_WORK;
    for (bool shortened = true; shortened;) {
        shortened = false;
        Nodes route = route_of(start, moves);
        for (auto [first, end, most_work] : stretches(route, moves)) {
            std::tuple stretch(route[first]->key, route[end]->key, end - first, most_work);
            if (!work || !searched.insert(stretch).second) continue;
            int allowed = std::min(work, most_work);
            Shortcut shortcut({route.begin() + first, route.begin() + end + 1},
                              {moves.begin() + first, moves.begin() + end}, allowed);
            std::optional<Moves> found = shortcut.find();
            work -= allowed - shortcut.work_left;
            if (!found) continue;
            const SearchNode* reached = route_of(route[first], *found).back();
            Moves rest(moves.begin() + end, moves.end());
            rest = in_other_columns(rest, *route[end], *reached);
            Moves shorter(moves.begin(), moves.begin() + first);
            shorter.insert(shorter.end(), found->begin(), found->end());
            shorter.insert(shorter.end(), rest.begin(), rest.end());
            const Stack* first_column = route_of(start, shorter).back()->stacks[0];
            if (keeps_first_column && first_column->key != route.back()->stacks[0]->key) continue;
            moves = shorter;
            shortened = true;
            break;
        }
    }
    if (deal) moves.push_back(*deal);
    return moves;
}
