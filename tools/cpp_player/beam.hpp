// The nodes that a few shifts lead to: a beam search with one layer for each shift. See
// solver/search/beam.py.
#pragma once
#include <climits>
#include <functional>

#include "counter.hpp"
#include "shifts.hpp"

// On the scale of the column costs. Without the handicaps, a layer would hold one position in many
// trivial variants.
struct Steering {
    int move_cost;
    int same_shape;         // for each cheaper node of that shape in the layer
    int same_shape_before;  // for each node of that shape in earlier layers
};

struct Effort {
    int width;
    int patience;  // layers without a new cheapest node
    double work;   // nodes priced
};

// A node that is only built if it is chosen.
struct Option {
    int cost;
    uint64_t shape;
    const SearchNode* parent;
    Shift shift;

    const SearchNode* built() const {
        SearchNode* node = parent->after(shift);
        node->cost = cost;
        return node;
    }
};

// The cost of each node includes that of the moves which lead to it.
class Beam {
public:
    const SearchNode* start;
    Nodes visited;
    std::vector<Option> turns;  // where it stopped at a blank, the nearest first

    Beam(const SearchNode* start, Effort effort, Steering steering, bool stop_at_blanks)
        : start(start), steering(steering), stop_at_blanks(stop_at_blanks) {
        constexpr int MOST_SHIFTS = 150;  // from one node: the last layer overshoots the work
        seen.reset(effort.work + MOST_SHIFTS * effort.width);
        shapes.reset(effort.work + MOST_SHIFTS * effort.width);
        seen[start->key] = 1;
        Nodes layer{start};
        int best = INT_MAX, idle = 0;
        while (!layer.empty()) {
            visited.insert(visited.end(), layer.begin(), layer.end());
            int cheapest = std::ranges::min(layer, {}, &SearchNode::cost)->cost;
            idle = cheapest < best ? 0 : idle + 1;
            best = std::min(best, cheapest);
            bool spent = idle > effort.patience || work > effort.work;
            if (spent || std::ranges::any_of(layer, &SearchNode::won)) break;
            options.clear();
            for (const SearchNode* node : layer) add_options(node);
            choose(layer, effort.width);
        }
    }

    const SearchNode* cheapest() const { return std::ranges::min(visited, {}, &SearchNode::cost); }

private:
    Steering steering;
    bool stop_at_blanks;
    int work = 1;
    // Shared by all searches, to spare the allocations. Only the constructor uses them.
    static inline Counter seen, shapes, shapes_in_layer;
    static inline std::vector<Option> options;

    void add_options(const SearchNode* node) {
        shapes[node->shape]++;
        promising_shifts(*node, [&](const Shift& shift) {
            if (seen[node->key_after(shift)]++) return;
            work++;
            int moves = node->moves_pair(shift) ? 3 : 1;
            int cost = node->cost_after(shift) + moves * steering.move_cost;
            bool turns_card = shift.left->top.is_blank() || shift.landed->top.is_blank();
            auto& found = stop_at_blanks && turns_card ? turns : options;
            found.push_back({cost, node->shape_after(shift), node, shift});
        });
    }

    // Replaces the layer by the best of the options.
    void choose(Nodes& layer, size_t width) const {
        struct Ranked {
            int rank;
            const Option* option;
        };
        static std::vector<Ranked> chosen;
        chosen.clear();
        shapes_in_layer.reset(options.size());
        int bar = INT_MAX;  // what it takes to get in, once the layer is full
        for (uint64_t entry : options_by_cost()) {
            const Option& option = options[uint32_t(entry)];
            if (option.cost >= bar) break;
            int rank = option.cost + steering.same_shape * shapes_in_layer[option.shape]++ +
                       steering.same_shape_before * shapes[option.shape];
            if (rank >= bar) continue;
            auto place = std::ranges::upper_bound(chosen, rank, {}, &Ranked::rank);
            chosen.insert(place, {rank, &option});
            if (chosen.size() >= width) {
                chosen.resize(width);
                bar = chosen.back().rank;
            }
        }
        layer.clear();
        for (const Ranked& each : chosen) layer.push_back(each.option->built());
    }

    // Each entry has an option's cost in its upper half and its index in the lower. Such numbers
    // sort quickly, and keep equal costs in order, as Python's sort does.
    static const std::vector<uint64_t>& options_by_cost() {
        constexpr int ABOVE_ZERO = 1 << 30;
        static std::vector<uint64_t> entries;
        entries.clear();
        for (size_t index = 0; index < options.size(); index++)
            entries.push_back(uint64_t(options[index].cost + ABOVE_ZERO) << 32 | index);
        std::ranges::sort(entries);
        return entries;
    }
};
