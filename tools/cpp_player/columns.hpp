// What there is to say about a column, as numbered features. solver/chance/columns.py explains
// each. The functions call `add` with every feature that they find.
#pragma once
#include "stacks.hpp"

constexpr int BAND[] = {0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6};

// For each group:
constexpr int GROUP_SIZE = 0, KING_GROUP = 12;
constexpr int AT_FOOT = 16, ON_HIDDEN = 23, OFF_SUIT = 30, BREAK = 37, COVERS = 44;
constexpr int OVER_LOWER = 51, OVER_KING = 52, OVER_PARENT = 53;
constexpr int ABOVE_HIDDEN = 54, KING_ABOVE_HIDDEN = 55;
// For each column:
constexpr int SEQUENCES = 56, GROUPS = 92, LAST_CARD = 112, BLANK_ON = 119, HOLDS_KING = 125;
constexpr int ONE_GROUP = 131, ON_JOKER = 132;
constexpr int COLUMN_FEATURES = 139;

using ColumnCosts = std::array<int, COLUMN_FEATURES>;

// Those of the top group, and of where it lies.
void group_features(const Stack& stack, auto add) {
    const Stack& below = *stack.below;
    int high = stack.top.high, size = stack.top.size();
    if (!high) return;
    add(GROUP_SIZE + size - 1);
    if (high == KING) add(KING_GROUP + size / 4);
    if (below.hidden) add(high == KING ? KING_ABOVE_HIDDEN : ABOVE_HIDDEN);
    if (stack.in_sequence) {
        add(OFF_SUIT + BAND[high]);
    } else if (!below.top.low) {
        add((below.size ? ON_HIDDEN : AT_FOOT) + BAND[high]);
    } else {
        add(BREAK + BAND[high]);
        add(COVERS + BAND[below.top.low]);
        if (below.holds_lower(high)) add(OVER_LOWER);
        if (below.holds(KING)) add(OVER_KING);
        if (below.holds(high + 1)) add(OVER_PARENT);
    }
}

// Those of the column as a whole.
void column_features(const Stack& stack, auto add) {
    int hidden = std::min<int>(stack.hidden, 5);
    add(SEQUENCES + 6 * hidden + std::min(stack.breaks - stack.hidden, 5));
    add(GROUPS + (hidden ? 10 : 0) + std::min(stack.groups - stack.hidden, 9));
    add(stack.top.low ? LAST_CARD + BAND[stack.top.low] : BLANK_ON + hidden);
    if (stack.holds(KING))
        add(HOLDS_KING + std::min<int>(stack.breaks, 5));
    else if (stack.groups == 1)
        add(ONE_GROUP);
}

inline int joker_feature(Group card) { return ON_JOKER + BAND[card.high]; }

inline void price(Stack& stack, const ColumnCosts& costs) {
    int cost = stack.below->parts_cost;
    auto charge = [&](int feature) { cost += costs[feature]; };
    group_features(stack, charge);
    stack.parts_cost = cost;
    column_features(stack, charge);
    stack.cost = cost;
}
