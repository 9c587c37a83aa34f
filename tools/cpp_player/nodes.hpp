// Positions as the searches see them, each linked to the one that it was reached from. See
// solver/search/nodes.py.
#pragma once
#include "pool.hpp"

// The source and what is left there, the target and what it becomes.
struct Shift {
    int source, target;
    const Stack *left, *landed;
};

struct SearchNode;
extern Arena<SearchNode> node_arena;

struct SearchNode {
    std::array<const Stack*, COLUMNS + 1> stacks;
    int places;    // the ten columns, and the joker cell if the rules have one
    Bits piles;    // those still to be dealt
    int cost = 0;  // cost, key and shape are the sums over the stacks
    uint64_t key = 0;
    uint64_t shape = 0;
    const SearchNode* parent = nullptr;
    Shift step{};  // what led here from the parent

    // Nothing that lies face down is looked at. In the columns that are `turning`, the card that
    // has just turned up is taken as a blank.
    static const SearchNode* of(const Position& position, bool has_joker, Bits turning = 0) {
        SearchNode node{.stacks = {}, .places = COLUMNS + has_joker, .piles = position.piles};
        for (int place = 0; place < node.places; place++) {
            const Column& column = position.places[place];
            const Stack* stack = place == JOKER_CELL ? &pool.empty_joker : &pool.empty_column;
            for (int depth = 0; depth < column.size; depth++) {
                if (depth < column.hidden)
                    stack = pool.plus_unknown(stack, UNSEEN);
                else if (contains(turning, place))
                    stack = pool.plus_unknown(stack, BLANK);
                else
                    stack = pool.plus(stack, single(column.cards[depth]));
            }
            node.stacks[place] = stack;
            node.cost += stack->cost;
            node.key += stack->key;
            node.shape += stack->shape;
        }
        return node_arena.keep(node);
    }

    // How many are in the columns and the joker cell.
    int cards() const {
        int count = 0;
        for (int place = 0; place < places; place++) count += stacks[place]->size;
        return count;
    }

    Bits empty_columns() const {
        Bits empty = 0;
        for (int place = 0; place < COLUMNS; place++)
            if (!stacks[place]->size) empty |= bit(place);
        return empty;
    }

    bool won() const { return !key && !piles; }
    bool joker_is_free() const { return places > JOKER_CELL && !stacks[JOKER_CELL]->size; }

    bool may_deal(Rules rules) const {
        return piles && !(empty_columns() && rules.empty_column_blocks_deal(cards()));
    }

    bool shows_blank() const {
        auto is_blank = [](const Stack* stack) { return stack->top.is_blank(); };
        return std::any_of(&stacks[0], &stacks[COLUMNS], is_blank);
    }

    // Whether two groups travel together, which takes three moves.
    bool moves_pair(const Shift& shift) const {
        return shift.left->size < stacks[shift.source]->below->size;
    }

    int cost_after(const Shift& shift) const { return cost + change(shift, &Stack::cost); }
    uint64_t key_after(const Shift& shift) const { return key + change(shift, &Stack::key); }
    uint64_t shape_after(const Shift& shift) const { return shape + change(shift, &Stack::shape); }

    SearchNode* after(const Shift& shift) const {
        SearchNode* node = node_arena.keep(*this);
        node->stacks[shift.source] = shift.left;
        node->stacks[shift.target] = shift.landed;
        node->cost = cost_after(shift);
        node->key = key_after(shift);
        node->shape = shape_after(shift);
        node->parent = this;
        node->step = shift;
        return node;
    }

    // The engine's moves that lead here from the first node.
    Moves line() const {
        if (!parent) return {};
        Moves moves = parent->line();
        parent->add_moves(step, moves);
        return moves;
    }

private:
    template <typename Number>
    Number change(const Shift& shift, Number Stack::*sum) const {
        const Stack *taken = stacks[shift.source], *covered = stacks[shift.target];
        return shift.left->*sum + shift.landed->*sum - taken->*sum - covered->*sum;
    }

    void add_moves(const Shift& shift, Moves& moves) const {
        auto [source, target, left, landed] = shift;
        const Stack* stack = stacks[source];
        if (!moves_pair(shift)) {
            moves.push_back({source, target, stack->size - left->size});
            return;
        }
        // The upper group waits in a spare place for the lower.
        Bits spares = empty_columns() & ~bit(target);
        int spare = spares ? std::countr_zero(spares) : JOKER_CELL;
        moves.push_back({source, spare, stack->top.size()});
        moves.push_back({source, target, stack->below->top.size()});
        moves.push_back({spare, target, stack->top.size()});
    }
};

inline Arena<SearchNode> node_arena{1 << 20};
using Nodes = std::vector<const SearchNode*>;

// Drops every node and stack that has been made.
inline void forget_searches() {
    node_arena.clear();
    pool.clear();
}
