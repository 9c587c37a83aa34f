// What a player might do who sees only the face-up cards. See solver/hints/plans.py.
#pragma once
#include "ends.hpp"
#include "evaluator.hpp"

constexpr double WIN = 1e6;

// The fields of solver/hints/settings.py, which explains them, in the same order.
struct HintSettings {
    Effort usual, quick, look_at_deals, last_resort;
    int turns, deals, worthwhile;
    bool spares_joker;
    double log_odds, log_chance, distance_to_win, column_cost, joker, deal;
};

struct Plan {
    double worth = 0;  // in moves; comparable between the plans for one position
    Moves moves;
    Evaluation end{};  // unless it wins
    bool forfeits_bonus = false;
    bool wins = false;
};

inline bool uses_joker(const Moves& moves) {
    return std::ranges::count(moves, JOKER_CELL, &Move::target);
}

class Planner {
public:
    Planner(const Model& model, const HintSettings& settings, Rules rules, int suits,
            const Position& position)
        : model(model), settings(settings), rules(rules), position(position),
          evaluator(model, rules, suits, position),
          bonus_at_stake(rules.has_joker && !position.joker_used),
          sparing(bonus_at_stake && settings.spares_joker) {}

    // The best first.
    std::vector<Plan> plans() {
        forget_searches();
        add_plans_that_turn_a_card(settings.usual);
        if (position.piles && found.empty()) {
            add_plans_that_deal(settings.usual, settings.deals, 0);
        } else if (position.piles) {
            double best_turn = best_worth();
            add_plans_that_deal(settings.look_at_deals, 2, settings.deal);
            if (best_worth() > best_turn)
                add_plans_that_deal(settings.usual, settings.deals, settings.deal);
        } else if (found.empty()) {
            add_last_resorts();
        }
        std::ranges::stable_sort(found, std::greater(), &Plan::worth);
        return std::move(found);
    }

private:
    const Model& model;
    const HintSettings& settings;
    Rules rules;
    const Position& position;
    Evaluator evaluator;
    bool bonus_at_stake;
    bool sparing;  // whether it also looks for plans as if there were no joker
    std::vector<Plan> found;

    double best_worth() const { return std::ranges::max_element(found, {}, &Plan::worth)->worth; }

    void add_plans_that_turn_a_card(Effort effort) {
        for (const Beam& beam : searches(model.turning_costs, effort)) {
            Nodes ends = win_or_turns(beam);
            for (const SearchNode* node : ends) add_plan(beam.start, node, NO_PILE, 0);
        }
    }

    // Searches on from the tidiest node, for as long as that gains something.
    void add_last_resorts() {
        for (Beam& beam : searches(model.turning_costs, settings.last_resort)) {
            const SearchNode *start = beam.start, *tidied = start;
            Nodes ends;
            while ((ends = win_or_turns(beam)).empty()) {
                if (beam.cheapest()->cost >= tidied->cost - settings.worthwhile) {
                    if (tidied != start) ends = {tidied};
                    break;
                }
                tidied = beam.cheapest();
                beam = Beam(tidied, settings.last_resort, model.steering, /*stop_at_blanks=*/true);
            }
            for (const SearchNode* node : ends) add_plan(start, node, NO_PILE, 0);
        }
    }

    Nodes win_or_turns(const Beam& beam) const {
        auto won = std::ranges::find_if(beam.visited, &SearchNode::won);
        return won != beam.visited.end() ? Nodes{*won} : varied_turns(beam.turns, settings.turns);
    }

    void add_plans_that_deal(Effort effort, int count, double handicap) {
        for (const Beam& beam : searches(model.dealing_costs, effort)) {
            Nodes ends = varied_nodes(beam.visited, count);
            ends.push_back(beam.start);
            for (const SearchNode* end : ends) {
                const SearchNode* node = filled(rules, end);
                if (node->may_deal(rules) && !node->shows_blank())
                    add_plan(beam.start, node, best_pile(node), handicap);
            }
        }
    }

    std::vector<Beam> searches(const ColumnCosts& costs, Effort effort) const {
        pool.costs = &costs;
        std::vector<Beam> beams;
        auto search = [&](bool has_joker) {
            const SearchNode* start = SearchNode::of(position, has_joker);
            beams.emplace_back(start, effort, model.steering, /*stop_at_blanks=*/true);
        };
        if (sparing) {
            effort.work /= 2;
            search(false);
        }
        search(rules.has_joker);
        return beams;
    }

    // The plan that ends there, unless it belongs to the look-ahead without the joker.
    void add_plan(const SearchNode* start, const SearchNode* node, int pile, double handicap) {
        Plan plan{.moves = node->line()};
        plan.forfeits_bonus = bonus_at_stake && uses_joker(plan.moves);
        bool spares = sparing && node->places == COLUMNS;
        if (sparing && !spares && !plan.forfeits_bonus) return;
        if (pile != NO_PILE) plan.moves.push_back(Move::deal(pile));
        plan.wins = node->won();
        if (plan.wins) {
            plan.worth = settings.spares_joker ? 0 : WIN;
        } else {
            plan.end = evaluator.evaluate(node, pile, spares);
            const Estimate& estimate = plan.end.estimate;
            plan.worth = settings.log_odds * estimate.log_odds +
                         settings.log_chance * std::log(estimate.chance()) -
                         settings.distance_to_win * estimate.distance_to_win -
                         settings.column_cost * (plan.end.cost - start->cost);
        }
        plan.worth -= plan.moves.size() + settings.joker * plan.forfeits_bonus + handicap;
        found.push_back(std::move(plan));
    }

    // All that shows of a pile is its top card, which lands on the first column.
    int best_pile(const SearchNode* node) const {
        int best = std::countr_zero(node->piles), least = INT_MAX;
        if (!rules.open_stock) return best;
        for_each_in(node->piles, [&](int pile) {
            int cost = pool.plus(node->stacks[0], single(position.stock[pile][0]))->cost;
            if (cost >= least) return;
            least = cost;
            best = pile;
        });
        return best;
    }
};

// The moves up to the first that turns a card, without those that only lead back.
inline Moves as_far_as_known(Position position, const Moves& moves) {
    std::vector<decltype(position.places)> route{position.places};
    Moves kept;
    for (Move move : moves) {
        Bits turned = position.play(move);
        size_t rejoined = std::ranges::find(route, position.places) - route.begin();
        if (rejoined < route.size()) {
            route.resize(rejoined + 1);
            kept.resize(rejoined);
            continue;
        }
        route.push_back(position.places);
        kept.push_back(move);
        if (turned) break;
    }
    return kept;
}
