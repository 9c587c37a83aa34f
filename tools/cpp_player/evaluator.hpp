// Describes a node to the network, and asks what its chances are. See
// solver/chance/evaluator.py.
#pragma once
#include "beam.hpp"
#include "network.hpp"

constexpr int NO_PILE = -1;

struct Evaluation {
    Estimate estimate;
    int cost;           // of the columns, after the follow-up
    Features features;  // for the network to learn from
};

// For the nodes that can be reached from one position without a new card.
class Evaluator {
public:
    Evaluator(const Model& model, Rules rules, int suits, const Position& position,
              Bits turning = 0)
        : model(model), rules(rules), suits(suits), position(position),
          count(position, suits, turning) {}

    // With a pile, for the moment at which it is dealt on that node. Otherwise the network also
    // sees the best that a few more moves make of the node.
    Evaluation evaluate(const SearchNode* node, int pile, bool spares_joker) const {
        bool deals = pile != NO_PILE;
        const SearchNode* later = deals ? node : best_follow_up(node);
        Features features{};
        features.follow_up = node_features(*later, count);
        if (later != node)
            features.before_follow_up = node_features(*node, count) - features.follow_up;
        if (deals) features.dealt_on = features.follow_up;
        int piles = std::popcount(node->piles);
        features.piles_left[piles] = 1;
        features.kind_of_game[rules.has_joker + 2 * (suits == 4)] = 1;
        features.runs_left[(later->cards() + COLUMNS * piles) / KING] = 1;
        features.deals = deals;
        features.shows_blank = node->shows_blank();
        features.spares_joker = spares_joker;
        for (auto step = later; step != node; step = step->parent) features.follow_up_shifts++;
        add_count(features);
        if (deals && rules.open_stock) add_top_card(*node, position.stock[pile][0], features);
        return {model.network.estimate(features), later->cost, features};
    }

private:
    const Model& model;
    Rules rules;
    int suits;
    const Position& position;
    CardCount count;

    const SearchNode* best_follow_up(const SearchNode* node) const {
        Effort effort{model.follow_up_width, model.follow_up_patience,
                      double(model.follow_up_work)};
        return Beam(node, effort, model.steering, /*stop_at_blanks=*/false).cheapest();
    }

    void add_count(Features& features) const {
        features.unseen_aces = count.unseen[ACE];
        features.unseen_queens = count.unseen[KING - 1];
        features.unseen_kings = count.unseen[KING];
        features.surplus = count.surplus;
        features.whole_suits = count.whole_suits;
        for (int most = 0; most < 4; most++)
            features.suit_misses_at_most[most] = count.fewest_missing <= most;
    }

    // A pile's top card lands on the first column.
    static void add_top_card(const SearchNode& node, Card card, Features& features) {
        Group last = node.stacks[0]->top;
        features.top_card_fits = last.low == card.rank + 1;
        features.top_card_joins = features.top_card_fits && last.suit == card.suit;
        features.top_card_is_king = card.rank == KING;
    }
};
