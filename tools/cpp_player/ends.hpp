// Which of a look-ahead's nodes are worth evaluating as the end of a plan: cheap ones that differ.
#pragma once
#include "beam.hpp"

// Handicaps on the scale of the column costs.
constexpr int SAME_SHAPE = 110, SAME_COLUMN = 60;
constexpr int SHORTLIST = 8;  // times as many ends as are wanted

// The best `count` by cost plus handicap. `handicap` is asked once for each, the cheapest first.
template <typename End>
std::vector<const End*> varied(std::vector<const End*> ends, size_t count, auto handicap) {
    struct Ranked {
        int rank;
        const End* end;
    };
    std::ranges::stable_sort(ends, {}, &End::cost);
    ends.resize(std::min(ends.size(), SHORTLIST * count));
    std::vector<Ranked> ranked;
    for (const End* end : ends) ranked.push_back({end->cost + handicap(end), end});
    std::ranges::stable_sort(ranked, {}, &Ranked::rank);
    ends.resize(std::min(ends.size(), count));
    for (size_t index = 0; index < ends.size(); index++) ends[index] = ranked[index].end;
    return ends;
}

inline Nodes varied_nodes(const Nodes& nodes, int count) {
    static Counter alike;
    alike.reset(SHORTLIST * count);
    return varied(nodes, count, [](auto node) { return SAME_SHAPE * alike[node->shape]++; });
}

// The cheapest, and for each column the way with the fewest shifts.
inline Nodes varied_turns(const std::vector<Option>& turns, int count) {
    static Counter alike;
    alike.reset(SHORTLIST * count);
    int in_column[COLUMNS + 1] = {};
    std::vector<const Option*> nearest_first;
    for (const Option& turn : turns) nearest_first.push_back(&turn);
    auto chosen = varied(nearest_first, count, [&](const Option* turn) {
        return SAME_SHAPE * alike[turn->shape]++ + SAME_COLUMN * in_column[turn->shift.source]++;
    });
    Bits reached = 0;
    for (const Option* turn : nearest_first) {
        if (contains(reached, turn->shift.source)) continue;
        reached |= bit(turn->shift.source);
        if (!std::ranges::count(chosen, turn)) chosen.push_back(turn);
    }
    Nodes nodes;
    for (const Option* turn : chosen) nodes.push_back(turn->built());
    return nodes;
}
