// The twin of solver/search/{stacks,nodes,shifts}.py and solver/chance/columns.py.
#pragma once
#include <bit>
#include <memory>

#include "engine.hpp"

constexpr int NO_SUIT = -1;

struct Group {
    int8_t suit, high, low;
    bool face_down = false;
    int size() const { return high - low + 1; }
    bool blank() const { return !high && !face_down; }
    Group part(int from, int to) const { return {suit, int8_t(from), int8_t(to)}; }
};
constexpr Group UNSEEN{NO_SUIT, 0, 0, true}, BLANK{NO_SUIT, 0, 0}, NO_CARDS{NO_SUIT, -1, 0};
inline Group single(Card card) { return {card.suit, card.rank, card.rank}; }

struct Stack {
    const Stack *below, *rest;
    uint64_t key = 0, shape = 0;
    int parts_cost = 0, cost = 0;
    Group top = NO_CARDS;
    int8_t size = 0, groups = 0, hidden = 0, breaks = 0;
    bool in_sequence = false;
    uint16_t rank_bits = 0;
    bool holds(int rank) const { return rank_bits >> rank & 1; }
    bool holds_lower(int rank) const { return (rank_bits & ((1 << rank) - 1)) > 1; }
};

constexpr int BAND[] = {0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6};
enum {
    GROUP_SIZE = 0, KING_GROUP = 12, AT_FOOT = 16, ON_HIDDEN = 23, OFF_SUIT = 30, BREAK = 37,
    COVERS = 44, OVER_LOWER = 51, OVER_KING, OVER_PARENT, ABOVE_HIDDEN, KING_ABOVE_HIDDEN,
    SEQUENCES = 56, GROUPS = 92, LAST_CARD = 112, BLANK_ON = 119, HOLDS_KING = 125,
    ONE_GROUP = 131, ON_JOKER = 132, COLUMN_FEATURES = 139,
};

void group_features(const Stack& stack, auto add) {
    const Stack& below = *stack.below;
    int high = stack.top.high, size = stack.top.size();
    if (!high) return;
    add(GROUP_SIZE + size - 1);
    if (high == KING) add(KING_GROUP + size / 4);
    if (!below.size) return add(AT_FOOT + BAND[high]);
    if (below.hidden) add(high == KING ? KING_ABOVE_HIDDEN : ABOVE_HIDDEN);
    if (stack.in_sequence) return add(OFF_SUIT + BAND[high]);
    if (!below.top.low) return add(ON_HIDDEN + BAND[high]);
    add(BREAK + BAND[high]), add(COVERS + BAND[below.top.low]);
    if (below.holds_lower(high)) add(OVER_LOWER);
    if (below.holds(KING)) add(OVER_KING);
    if (below.holds(high + 1)) add(OVER_PARENT);
}

void column_features(const Stack& stack, auto add) {
    int hidden = std::min<int>(stack.hidden, 5);
    add(SEQUENCES + 6 * hidden + std::min(stack.breaks - stack.hidden, 5));
    add(GROUPS + 10 * (hidden > 0) + std::min(stack.groups - stack.hidden, 9));
    add(stack.top.low ? LAST_CARD + BAND[stack.top.low] : BLANK_ON + hidden);
    if (stack.holds(KING)) add(HOLDS_KING + std::min<int>(stack.breaks, 5));
    else if (stack.groups == 1) add(ONE_GROUP);
}

inline uint64_t mixed(uint64_t bits) {
    bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15;
    return (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9;
}

// Unlike Python's, it builds a stack again whenever it is asked for: that is quicker here.
struct StackPool {
    static constexpr int CAPACITY = 1 << 22;
    Stack* made = std::allocator<Stack>().allocate(CAPACITY);
    Stack empty_column{&empty_column, &empty_column}, empty_joker{&empty_joker, &empty_joker};
    int count = 0;
    const int* costs = nullptr;

    const Stack* plus(const Stack* below, Group group) {
        Group under = below->top;
        bool fits = under.low == group.high + 1;
        if (fits && under.suit == group.suit) return plus(below->below, group.part(under.high, group.low));
        const Stack* rest = under.face_down ? plus_blank(below->below) : below;
        return group.size() == KING ? rest : build(below, rest, group, fits);
    }

    const Stack* plus_blank(const Stack* below) { return build(below, nullptr, BLANK, false); }

    const Stack* build(const Stack* below, const Stack* rest, Group group, bool fits) {
        if (count == CAPACITY) std::abort();
        Stack& stack = made[count++];
        stack.below = below, stack.rest = rest, stack.top = group, stack.in_sequence = fits;
        stack.size = below->size + group.size();
        stack.groups = below->groups + 1;
        stack.hidden = below->hidden + group.face_down;
        stack.breaks = below->breaks + !fits;
        stack.rank_bits = below->rank_bits | ((2 << group.high) - (1 << group.low));
        bool joker = below == &empty_joker;
        stack.key = mixed(below->key + std::bit_cast<uint32_t>(group) + (uint64_t(joker) << 40));
        stack.shape = fits ? below->shape : below->key ^ mixed(~uint64_t(group.high));
        int cost = below->parts_cost;
        auto add = [&](int feature) { cost += costs[feature]; };
        if (joker) add(ON_JOKER + BAND[group.high]);
        else group_features(stack, add);
        stack.parts_cost = cost;
        if (!joker) column_features(stack, add);
        stack.cost = cost;
        return &stack;
    }

    std::pair<const Stack*, Group> split(const Stack* stack, int rank) {
        Group top = stack->top;
        if (rank == top.high) return {stack->rest, top};
        return {plus(stack->below, top.part(top.high, rank + 1)), top.part(rank, top.low)};
    }
};
inline StackPool pool;

struct Shift {
    int source, target;
    const Stack *left, *landed;
};

struct Node {
    std::array<const Stack*, COLUMNS + 1> stacks;
    int places, piles, cost = 0;
    uint64_t key = 0, shape = 0;
    const Node* parent = nullptr;
    Shift step{};

    // The last card of each column in `masked` becomes a blank.
    Node(const Position& position, bool has_joker, int masked = 0)
        : places(COLUMNS + has_joker), piles(position.piles) {
        for (int place = 0; place < places; place++) {
            const Column& column = position.places[place];
            const Stack* stack = place == JOKER_CELL ? &pool.empty_joker : &pool.empty_column;
            for (int depth = 0; depth < column.size; depth++)
                stack = depth < column.hidden ? pool.build(stack, nullptr, UNSEEN, false)
                        : masked >> place & 1 ? pool.plus_blank(stack)
                                              : pool.plus(stack, single(column.cards[depth]));
            stacks[place] = stack;
            cost += stack->cost, key += stack->key, shape += stack->shape;
        }
    }

    int cards() const {
        int count = 0;
        for (int place = 0; place < places; place++) count += stacks[place]->size;
        return count;
    }
    bool won() const { return !key && !piles; }
    bool joker_free() const { return places > JOKER_CELL && !stacks[JOKER_CELL]->size; }
    bool may_deal() const { return piles && (empty_column() == JOKER_CELL || cards() < COLUMNS); }
    bool shows_blank() const {
        return std::any_of(&stacks[0], &stacks[COLUMNS], [](auto each) { return each->top.blank(); });
    }
    int empty_column(int but = -1) const {
        int place = 0;
        while (place < COLUMNS && (stacks[place]->size || place == but)) place++;
        return place;
    }
    bool is_pair(const Shift& shift) const {
        return shift.left->size < stacks[shift.source]->below->size;
    }

    const Node* after(const Shift& shift, int step_cost = 0) const;

    Line line() const {
        if (!parent) return {};
        Line moves = parent->line();
        auto [source, target, left, landed] = step;
        const Stack* stack = parent->stacks[source];
        if (!parent->is_pair(step)) {
            moves.push_back({source, target, stack->size - left->size});
            return moves;
        }
        int spare = parent->empty_column(target), upper = stack->top.size();
        moves.push_back({source, spare, upper});
        moves.push_back({source, target, stack->below->top.size()});
        moves.push_back({spare, target, upper});
        return moves;
    }
};

inline std::vector<Node> nodes;  // reserved once, so that pointers into it last

inline const Node* kept(const Node& node) {
    if (nodes.size() == nodes.capacity()) std::abort();
    return &nodes.emplace_back(node);
}

inline const Node* Node::after(const Shift& shift, int step_cost) const {
    Node node = *this;
    const Stack *taken = stacks[shift.source], *covered = stacks[shift.target];
    node.stacks[shift.source] = shift.left, node.stacks[shift.target] = shift.landed;
    node.cost += shift.left->cost + shift.landed->cost - taken->cost - covered->cost + step_cost;
    node.key += shift.left->key + shift.landed->key - taken->key - covered->key;
    node.shape += shift.left->shape + shift.landed->shape - taken->shape - covered->shape;
    node.parent = this, node.step = shift;
    return kept(node);
}

void promising_shifts(const Node& node, auto offer) {
    auto& stacks = node.stacks;
    int takers[KING + 1] = {}, empty = 0;  // a bit for each column
    for (int place = 0; place < COLUMNS; place++) {
        if (!stacks[place]->size) empty |= 1 << place;
        else if (stacks[place]->top.low) takers[stacks[place]->top.low - 1] |= 1 << place;
    }
    auto each = [](int places, auto visit) {
        for (; places; places &= places - 1) visit(__builtin_ctz(places));
    };
    bool joker_free = node.joker_free();
    int first_empty = empty & -empty, others = empty ^ first_empty, second_empty = others & -others;
    for (int source = 0; source < node.places; source++) {
        const Stack *stack = stacks[source], *lower = stack->below;
        Group top = stack->top;
        if (top.suit == NO_SUIT) continue;
        auto split = [&](int rank, int target) {
            auto [left, moving] = pool.split(stack, rank);
            offer(Shift{source, target, left, pool.plus(stacks[target], moving)});
        };
        auto whole = [&](int target) { split(top.high, target); };
        auto pair = [&](int target) {
            auto landed = pool.plus(pool.plus(stacks[target], lower->top), top);
            offer(Shift{source, target, lower->rest, landed});
        };
        each(takers[top.high], whole);
        if (lower->size || source == JOKER_CELL) each(first_empty, whole);
        for (int rank = top.low; rank < top.high; rank++)
            each(takers[rank], [&](int target) {
                if (stacks[target]->top.suit == top.suit) split(rank, target);
            });
        if (stack->in_sequence && (empty || (joker_free && top.size() == 1))) {
            each(takers[lower->top.high], pair);
            if (lower->below->size) each(second_empty, pair);
        }
        if (joker_free) split(top.low, JOKER_CELL);
    }
}

inline const Node* filled(const Node* node) {
    while (!node->may_deal()) {
        int target = node->empty_column(), least = INT32_MAX;
        Shift best{};
        for (int source = 0; source < node->places; source++) {
            const Stack* stack = node->stacks[source];
            if (stack->top.suit == NO_SUIT || (stack->size == 1 && source != JOKER_CELL)) continue;
            auto [left, moving] = pool.split(stack, stack->below->size ? stack->top.high : stack->top.low);
            auto landed = pool.plus(node->stacks[target], moving);
            int loss = left->cost + landed->cost - stack->cost;
            if (loss < least) least = loss, best = {source, target, left, landed};
        }
        if (!best.left) break;
        node = node->after(best);
    }
    return node;
}
