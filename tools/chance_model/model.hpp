// The twin of solver/chance/{counting,network,judge}.py.
#pragma once
#include <cmath>
#include <span>

#include "lookahead.hpp"

constexpr int TABLE_FEATURES = COLUMN_FEATURES + 14, FEATURES = 3 * TABLE_FEATURES + 35;
constexpr int FIRST_LAYER = 64, SECOND_LAYER = 32, SCALE_BITS = 10;
constexpr Effort SEQUEL{2, 2, 120};
using Features = std::array<int8_t, FEATURES>;

struct Estimate {
    double log_odds, remainder;
    double chance() const { return 1 / (1 + std::exp(-log_odds)); }
};

// The numbers of one kind of game. In each layer the last row holds the biases.
struct Model {
    int digging[COLUMN_FEATURES], dealing[COLUMN_FEATURES], move_cost;
    int first[FEATURES + 1][FIRST_LAYER], second[FIRST_LAYER + 1][SECOND_LAYER];
    int last[SECOND_LAYER + 1][2];

    template <int OUTPUTS>
    static std::array<int, OUTPUTS> layer(const auto& inputs, const int (*rows)[OUTPUTS], int one) {
        std::array<int, OUTPUTS> sums;
        for (int out = 0; out < OUTPUTS; out++) sums[out] = one * rows[inputs.size()][out];
        for (size_t in = 0; in < inputs.size(); in++)
            if (int value = inputs[in])
                for (int out = 0; out < OUTPUTS; out++) sums[out] += value * rows[in][out];
        return sums;
    }

    Estimate estimate(const Features& features) const {
        constexpr int ONE = 1 << SCALE_BITS;
        auto lower = layer(features, first, 1);
        for (int& sum : lower) sum = std::max(sum, 0);
        auto upper = layer(lower, second, ONE);
        for (int& sum : upper) sum = std::max(sum, 0) >> SCALE_BITS;
        auto outputs = layer(upper, last, ONE);
        return {outputs[0] / double(ONE * ONE), outputs[1] / double(ONE * ONE)};
    }
};

struct CardCount {
    int of_rank[KING + 2] = {}, of_face[4][KING + 2] = {}, total = 0;  // those not seen
    int surplus = 0, fewest_missing = KING, whole_suits = 0;

    CardCount(const Position& position, int suits, int masked = 0) {
        int seen[4][KING + 1] = {};
        for (int place = 0; place <= JOKER_CELL; place++) {
            const Column& column = position.places[place];
            for (int depth = column.hidden + (masked >> place & 1); depth < column.size; depth++)
                seen[column.cards[depth].suit][column.cards[depth].rank]++;
        }
        for (int suit = 0; suit < suits; suit++) {
            int missing = 0;
            for (int rank = ACE; rank <= KING; rank++) {
                int left = RUNS / suits - position.runs_of[suit] - seen[suit][rank];
                of_face[suit][rank] = left, of_rank[rank] += left, total += left;
                missing += !seen[suit][rank];
            }
            fewest_missing = std::min(fewest_missing, missing), whole_suits += !missing;
        }
        for (int rank = ACE; rank < KING; rank++) surplus += std::max(0, of_rank[rank + 1] - of_rank[rank]);
    }

    int odds(int ranks) const {
        int count = 0;
        for (; ranks; ranks &= ranks - 1) count += of_rank[__builtin_ctz(ranks)];
        return 16 * count / std::max(total, 1);
    }

    int face_odds(uint64_t faces) const {
        int count = 0;
        for (; faces; faces &= faces - 1) count += of_face[std::countr_zero(faces) / 16][std::countr_zero(faces) % 16];
        return 16 * count / std::max(total, 1);
    }
};

inline void table_features(const Node& node, const CardCount& count, int8_t* features) {
    auto add = [&](int feature) { features[feature]++; };
    int empty = 0, taken = 0, taken_next = 0, wanted = 0, wanted_to_dig = 0, wanted_by_sequence = 0;
    uint64_t continued = 0, continuing = 0;
    std::pair<const Stack*, const Stack*> ends[COLUMNS + 1];  // each last group, and its sequence's first
    int end_count = 0;
    for (int place = 0; place < node.places; place++) {
        const Stack *stack = node.stacks[place], *head = stack;
        Group top = stack->top;
        if (!stack->size) {
            empty += place < COLUMNS;
            continue;
        }
        if (place == JOKER_CELL) add(ON_JOKER + BAND[top.high]);
        else column_features(*stack, add);
        if (top.blank()) continue;
        if (place < COLUMNS) {
            for (const Stack* part = stack; part->top.high > 0; part = part->below) group_features(*part, add);
            taken |= 1 << (top.low - 1), continued |= 1ULL << (16 * top.suit + top.low - 1);
        }
        continuing |= 1ULL << (16 * top.suit + top.high + 1);
        while (head->in_sequence) head = head->below;
        (head == stack ? wanted : wanted_by_sequence) |= 2 << head->top.high;
        if (head->below->top.low) taken_next |= 1 << (head->below->top.low - 1);
        else wanted_to_dig |= 2 << head->top.high;
        ends[end_count++] = {stack, head};
    }
    int8_t* reach = features + COLUMN_FEATURES;
    reach[0] = empty > 0, reach[1] = empty > 1, reach[2] = empty > 2, reach[3] = node.joker_free();
    reach[4] = count.odds(taken), reach[5] = count.odds(wanted);
    reach[6] = count.odds(wanted_to_dig), reach[7] = count.odds(wanted_by_sequence);
    reach[8] = count.face_odds(continued), reach[9] = count.face_odds(continuing);
    for (auto [stack, head] : std::span(ends, end_count)) {
        reach[10] += taken >> head->top.high & 1;
        reach[11] += stack->in_sequence && taken >> stack->top.high & 1;
        reach[12] += taken_next >> head->top.high & 1;
        const Stack* next = head->below;
        reach[13] += next->top.low && !next->in_sequence && taken >> next->top.high & 1;
    }
}

struct Appraisal {
    Features features{};
    Estimate estimate;
    int cost;  // of the table that the sequel reaches
};

struct Judge {
    const Model& model;
    Kind kind;
    const Position& position;
    CardCount count;

    // `pile` is the one about to be dealt, or -1.
    Appraisal judge(const Node* node, int pile, bool spares_joker) const {
        Appraisal result;
        int8_t *now = result.features.data(), *later = now + TABLE_FEATURES;
        int8_t *dealt_on = later + TABLE_FEATURES, *game = dealt_on + TABLE_FEATURES;
        const Node* settled = pile < 0 ? Lookahead(node, SEQUEL, model.move_cost, false).cheapest() : node;
        table_features(*settled, count, later);
        if (settled != node) {
            table_features(*node, count, now);
            for (int at = 0; at < TABLE_FEATURES; at++) now[at] -= later[at];
        }
        if (pile >= 0) std::copy_n(later, TABLE_FEATURES, dealt_on);
        int piles = std::popcount(unsigned(node->piles));
        game[piles] = 1, game[6 + kind.has_joker + 2 * (kind.suits == 4)] = 1;
        game[10 + (settled->cards() + COLUMNS * piles) / KING] = 1;
        game[19] = pile >= 0, game[20] = node->shows_blank(), game[21] = spares_joker;
        for (const Node* step = settled; step != node; step = step->parent) game[22]++;
        game[23] = count.of_rank[ACE], game[24] = count.of_rank[KING - 1], game[25] = count.of_rank[KING];
        game[26] = count.surplus, game[27] = count.whole_suits;
        for (int most = 0; most < 4; most++) game[28 + most] = count.fewest_missing <= most;
        if (pile >= 0 && kind.open_stock) {
            Card card = position.stock[pile][0];
            Group last = node->stacks[0]->top;
            game[32] = last.low == card.rank + 1, game[33] = game[32] && last.suit == card.suit;
            game[34] = card.rank == KING;
        }
        result.estimate = model.estimate(result.features), result.cost = settled->cost;
        return result;
    }
};
