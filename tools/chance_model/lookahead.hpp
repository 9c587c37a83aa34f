// The twin of solver/chance/lookahead.py.
#pragma once
#include "nodes.hpp"

constexpr int SAME_SHAPE_IN_LAYER = 140, SAME_SHAPE_BEFORE = 60;

struct Effort {
    int width, patience, work;
};

// A map from keys to numbers that is emptied in no time.
struct Counts {
    struct Slot {
        uint64_t key;
        uint32_t round;
        int count;
    };
    std::vector<Slot> slots = std::vector<Slot>(1 << 18);
    uint32_t round = 0, mask = 0;
    void clear(unsigned room) { round++, mask = std::bit_ceil(2 * room) - 1; }
    int& operator[](uint64_t key) {
        uint32_t at = key >> 40 & mask;
        while (slots[at].round == round && slots[at].key != key) at = (at + 1) & mask;
        if (slots[at].round != round) slots[at] = {key, round, 0};
        return slots[at].count;
    }
};

struct Option {
    int cost, step_cost;
    uint64_t shape;
    const Node* parent;
    Shift shift;
    const Node* node() const { return parent->after(shift, step_cost); }
};

inline std::vector<uint64_t> by_cost(const std::vector<Option>& options) {
    std::vector<uint64_t> order(options.size());
    for (size_t at = 0; at < options.size(); at++)
        order[at] = uint64_t(options[at].cost + (1 << 30)) << 32 | at;
    std::ranges::sort(order);
    return order;
}

struct Lookahead {
    std::vector<const Node*> nodes;
    std::vector<Option> turns;

    Lookahead(const Node* start, Effort effort, int move_cost, bool stop_at_blanks) {
        static Counts seen, shapes;
        static std::vector<Option> options;
        seen.clear(effort.work + 150 * effort.width), shapes.clear(effort.work + 150 * effort.width);
        seen[start->key] = 1;
        std::vector<const Node*> layer{start};
        int work = 1, best = INT32_MAX, idle = 0;
        while (!layer.empty()) {
            nodes.insert(nodes.end(), layer.begin(), layer.end());
            int cheapest = std::ranges::min(layer, {}, &Node::cost)->cost;
            idle = cheapest < best ? 0 : idle + 1, best = std::min(best, cheapest);
            if (idle > effort.patience || work > effort.work || std::ranges::any_of(layer, &Node::won))
                return;
            options.clear();
            for (const Node* node : layer) {
                shapes[node->shape]++;
                promising_shifts(*node, [&](const Shift& shift) {
                    auto [source, target, left, landed] = shift;
                    const Stack *taken = node->stacks[source], *covered = node->stacks[target];
                    if (seen[node->key - taken->key - covered->key + left->key + landed->key]++) return;
                    work++;
                    int step = node->is_pair(shift) ? 3 * move_cost : move_cost;
                    int cost = node->cost - taken->cost - covered->cost + left->cost + landed->cost;
                    auto shape = node->shape - taken->shape - covered->shape + left->shape + landed->shape;
                    bool turns_card = stop_at_blanks && (left->top.blank() || landed->top.blank());
                    (turns_card ? turns : options).push_back({cost + step, step, shape, node, shift});
                });
            }
            layer = choose(options, shapes, effort.width);
        }
    }

    static std::vector<const Node*> choose(const std::vector<Option>& options, Counts& shapes, size_t width) {
        static Counts alike;
        static std::vector<std::pair<int, const Option*>> chosen;
        alike.clear(options.size() + 1), chosen.clear();
        int bar = INT32_MAX;
        for (uint64_t entry : by_cost(options)) {
            const Option& option = options[uint32_t(entry)];
            if (option.cost >= bar) break;
            int rank = option.cost + SAME_SHAPE_IN_LAYER * alike[option.shape]++ +
                       SAME_SHAPE_BEFORE * shapes[option.shape];
            if (rank >= bar) continue;
            auto at = std::ranges::upper_bound(chosen, rank, {}, [](auto& each) { return each.first; });
            chosen.insert(at, {rank, &option});
            if (chosen.size() >= width) chosen.resize(width), bar = chosen.back().first;
        }
        std::vector<const Node*> layer;
        for (auto [rank, option] : chosen) layer.push_back(option->node());
        return layer;
    }

    const Node* cheapest() const { return std::ranges::min(nodes, {}, &Node::cost); }
};
