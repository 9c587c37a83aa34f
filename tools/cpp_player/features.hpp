// The network's inputs, in the order in which solver/chance/evaluator.py lists them.
#pragma once
#include <functional>

#include "counting.hpp"

// What there is to say about one node.
struct NodeFeatures {
    int8_t columns[COLUMN_FEATURES];  // how often each occurs
    int8_t more_empty_columns_than[3];
    int8_t joker_is_free;
    // The odds that a new card ...
    int8_t fits_on_a_column;
    int8_t takes_a_lone_group;
    int8_t takes_all_that_is_face_up;
    int8_t takes_a_longer_sequence;
    int8_t joins_a_group;
    int8_t is_joined_by_a_group;
    // How many ... have a card to go to.
    int8_t movable_sequences;
    int8_t movable_parts_of_sequences;
    int8_t sequences_movable_next;  // once another sequence has left
    int8_t movable_groups_under_sequences;
};

// The arrays of piles, kinds and runs each hold a single 1.
struct Features {
    NodeFeatures before_follow_up;  // the node's features less those of its best follow-up
    NodeFeatures follow_up;
    NodeFeatures dealt_on;  // all 0 unless a pile is about to be dealt
    int8_t piles_left[PILES + 1];
    int8_t kind_of_game[4];
    int8_t runs_left[RUNS + 1];
    int8_t deals, shows_blank, spares_joker;
    int8_t follow_up_shifts;
    int8_t unseen_aces, unseen_queens, unseen_kings;
    int8_t surplus, whole_suits;
    int8_t suit_misses_at_most[4];
    int8_t top_card_fits, top_card_joins, top_card_is_king;  // of the pile that is dealt
};

// As the plain row of numbers that the network takes.
template <typename Struct>
auto as_row(const Struct& features) {
    return std::bit_cast<std::array<int8_t, sizeof(Struct)>>(features);
}

inline NodeFeatures operator-(const NodeFeatures& first, const NodeFeatures& second) {
    auto row = as_row(first);
    std::ranges::transform(row, as_row(second), row.begin(), std::minus());
    return std::bit_cast<NodeFeatures>(row);
}

inline const Stack* head_of_sequence(const Stack* stack) {
    while (stack->in_sequence) stack = stack->below;
    return stack;
}

// The odds that a new card is of use, and how much can move without one.
inline void add_mobility(const SearchNode& node, const CardCount& count, NodeFeatures& features) {
    Bits taken = 0, taken_next = 0;
    Bits wanted_by_group = 0, wanted_by_sequence = 0, wanted_to_dig = 0;
    Faces joining{}, joined{};
    for (int place = 0; place < node.places; place++) {
        const Stack *end = node.stacks[place], *head = head_of_sequence(end);
        Group top = end->top;
        if (top.suit == NO_SUIT) continue;
        if (place != JOKER_CELL) {
            taken |= bit(top.low - 1);
            joining[top.suit] |= bit(top.low - 1);
        }
        joined[top.suit] |= bit(top.high + 1);
        (end->in_sequence ? wanted_by_sequence : wanted_by_group) |= bit(head->top.high + 1);
        if (int under = head->below->top.low)
            taken_next |= bit(under - 1);
        else
            wanted_to_dig |= bit(head->top.high + 1);
    }
    features.fits_on_a_column = count.odds(taken);
    features.takes_a_lone_group = count.odds(wanted_by_group);
    features.takes_all_that_is_face_up = count.odds(wanted_to_dig);
    features.takes_a_longer_sequence = count.odds(wanted_by_sequence);
    features.joins_a_group = count.face_odds(joining);
    features.is_joined_by_a_group = count.face_odds(joined);
    for (int place = 0; place < node.places; place++) {
        const Stack *end = node.stacks[place], *head = head_of_sequence(end), *under = head->below;
        if (end->top.suit == NO_SUIT) continue;
        features.movable_sequences += contains(taken, head->top.high);
        features.movable_parts_of_sequences += end->in_sequence && contains(taken, end->top.high);
        features.sequences_movable_next += contains(taken_next, head->top.high);
        features.movable_groups_under_sequences +=
            under->top.low && !under->in_sequence && contains(taken, under->top.high);
    }
}

inline NodeFeatures node_features(const SearchNode& node, const CardCount& count) {
    NodeFeatures features{};
    auto add = [&](int feature) { features.columns[feature]++; };
    for (int place = 0; place < node.places; place++) {
        const Stack* stack = node.stacks[place];
        if (!stack->size) continue;
        if (place == JOKER_CELL) {
            add(joker_feature(stack->top));
            continue;
        }
        column_features(*stack, add);
        for (; stack->top.suit != NO_SUIT; stack = stack->below) group_features(*stack, add);
    }
    int empty = std::popcount(node.empty_columns());
    for (int most = 0; most < 3; most++) features.more_empty_columns_than[most] = empty > most;
    features.joker_is_free = node.joker_is_free();
    add_mobility(node, count, features);
    return features;
}
