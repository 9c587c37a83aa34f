// The twin of solver/hints/plans.py.
#pragma once
#include "model.hpp"

constexpr int SAME_SHAPE = 110, SAME_COLUMN = 60;
constexpr Effort GLANCE{3, 2, 150};
constexpr double WIN = 1e6;

struct Settings {
    Effort usual, last_resort;
    int turns, deals, tidyings, worthwhile, spares_joker;
    double log_odds, log_chance, remainder, column_cost, joker, deal;
};

struct Plan {
    double worth;
    Line moves;
    Appraisal end;
    bool forfeits = false, tidies = false, wins = false;
};

template <typename Item>
std::vector<Item> varied(std::vector<Item> items, size_t count, auto cost, auto handicap) {
    std::ranges::stable_sort(items, {}, cost);
    items.resize(std::min(items.size(), 8 * count));
    std::vector<std::pair<int, Item>> ranked;
    for (auto& item : items) ranked.push_back({std::invoke(cost, item) + handicap(item), item});
    std::ranges::stable_sort(ranked, {}, [](auto& each) { return each.first; });
    items.resize(std::min(items.size(), count));
    for (size_t at = 0; at < items.size(); at++) items[at] = ranked[at].second;
    return items;
}

inline std::vector<const Node*> varied_nodes(const std::vector<const Node*>& found, int count) {
    static Counts alike;
    alike.clear(8 * count);
    return varied(found, count, &Node::cost, [](auto node) { return SAME_SHAPE * alike[node->shape]++; });
}

inline std::vector<const Node*> varied_turns(const std::vector<Option>& turns, int count) {
    static Counts alike;
    alike.clear(8 * count);
    int in_column[COLUMNS + 1] = {}, reached = 0;
    std::vector<const Option*> all;
    for (auto& turn : turns) all.push_back(&turn);
    auto chosen = varied(all, count, &Option::cost, [&](auto turn) {
        return SAME_SHAPE * alike[turn->shape]++ + SAME_COLUMN * in_column[turn->shift.source]++;
    });
    for (auto turn : all) {
        bool first = !(reached >> turn->shift.source & 1);
        reached |= 1 << turn->shift.source;
        if (first && std::ranges::find(chosen, turn) == chosen.end()) chosen.push_back(turn);
    }
    std::vector<const Node*> found;
    for (auto turn : chosen) found.push_back(turn->node());
    return found;
}

struct Planner {
    const Model& model;
    const Settings& settings;
    Kind kind;
    const Position& position;
    Judge judge{model, kind, position, CardCount(position, kind.suits)};
    bool bonus_at_stake = kind.has_joker && !position.joker_used;
    bool sparing = bonus_at_stake && settings.spares_joker;
    std::vector<Plan> found{};

    // Best first.
    std::vector<Plan> plans() {
        nodes.clear(), pool.count = 0;
        dig(settings.usual);
        if (position.piles) {
            size_t turns = found.size();
            if (turns) deal(GLANCE, 2, settings.deal);
            auto best = std::ranges::max_element(found, {}, &Plan::worth);
            if (!turns || best >= found.begin() + turns)
                deal(settings.usual, settings.deals, turns ? settings.deal : 0);
        } else if (std::ranges::all_of(found, &Plan::tidies)) {
            found.clear();
            dig(settings.last_resort);
        }
        std::ranges::stable_sort(found, std::greater(), &Plan::worth);
        return std::move(found);
    }

    void search(const int* costs, Effort effort, auto use) {
        pool.costs = costs;
        if (sparing) effort.work /= 2;
        for (bool joker : {false, true})
            if (sparing || joker == kind.has_joker)
                use(Lookahead(kept(Node(position, joker)), effort, model.move_cost, true));
    }

    void dig(Effort effort) {
        search(model.digging, effort, [&](const Lookahead& ahead) {
            const Node* start = ahead.nodes[0];
            auto won = std::ranges::find_if(ahead.nodes, &Node::won);
            if (won != ahead.nodes.end()) return add(start, *won, -1, 0);
            for (auto node : varied_turns(ahead.turns, settings.turns)) add(start, node, -1, 0);
            if (position.piles || !ahead.turns.empty()) return;
            for (auto node : varied_nodes(ahead.nodes, settings.tidyings))
                if (node->cost < start->cost - settings.worthwhile) add(start, node, -1, 0);
        });
    }

    void deal(Effort effort, int count, double handicap) {
        search(model.dealing, effort, [&](const Lookahead& ahead) {
            auto ends = varied_nodes(ahead.nodes, count);
            ends.push_back(ahead.nodes[0]);
            for (auto end : ends) {
                const Node* node = filled(end);
                if (node->may_deal() && !node->shows_blank()) add(ahead.nodes[0], node, best_pile(node), handicap);
            }
        });
    }

    int best_pile(const Node* node) const {
        int best = __builtin_ctz(node->piles), least = INT32_MAX;
        for (int pile = 0; pile < PILES && kind.open_stock; pile++) {
            if (!(node->piles >> pile & 1)) continue;
            int cost = pool.plus(node->stacks[0], single(position.stock[pile][0]))->cost;
            if (cost < least) least = cost, best = pile;
        }
        return best;
    }

    void add(const Node* start, const Node* node, int pile, double handicap) {
        Plan plan{0, node->line(), {}};
        plan.forfeits = bonus_at_stake && std::ranges::count(plan.moves, JOKER_CELL, &Move::target);
        bool spares = sparing && node->places == COLUMNS;
        if (sparing && !spares && !plan.forfeits) return;
        if (pile >= 0) plan.moves.push_back({pile, 0, 0});
        plan.wins = node->won();
        plan.tidies = pile < 0 && !plan.wins && !node->shows_blank();
        if (plan.wins) {
            plan.end.estimate = {30, 0};
            plan.worth = settings.spares_joker ? 0 : WIN;
        } else {
            plan.end = judge.judge(node, pile, spares);
            auto [log_odds, remainder] = plan.end.estimate;
            plan.worth = settings.log_odds * log_odds + settings.log_chance * std::log(plan.end.estimate.chance()) -
                         settings.remainder * remainder - settings.column_cost * (plan.end.cost - start->cost);
        }
        plan.worth -= plan.moves.size() + settings.joker * plan.forfeits + handicap;
        found.push_back(std::move(plan));
    }
};

// Up to the first move that turns a card, and without moves that only lead back.
inline Line as_far_as_known(Position position, const Line& moves) {
    std::vector<decltype(position.places)> route{position.places};
    Line line;
    for (Move move : moves) {
        int turned = position.play(move);
        size_t rejoined = std::ranges::find(route, position.places) - route.begin();
        if (rejoined < route.size()) {
            route.resize(rejoined + 1), line.resize(rejoined);
            continue;
        }
        route.push_back(position.places), line.push_back(move);
        if (turned) break;
    }
    return line;
}
