// The network in whole numbers, and the other fitted numbers. See solver/chance/network.py and
// model.py.
#pragma once
#include <cmath>

#include "beam.hpp"
#include "features.hpp"

constexpr int FIRST_LAYER = 128, SECOND_LAYER = 32;  // a narrower first layer is padded with zeros
constexpr int SCALE_BITS = 10;  // weights, and the sums of the hidden layers, are in 1/1024
constexpr int ONE = 1 << SCALE_BITS;

struct Estimate {
    double log_odds;         // of a win
    double distance_to_win;  // in units of 20; with one suit, the moves left to make

    double chance() const { return 1 / (1 + std::exp(-log_odds)); }
};

template <int INPUTS, int OUTPUTS>
struct Layer {
    int rows[INPUTS][OUTPUTS];
    int biases[OUTPUTS];

    std::array<int, OUTPUTS> sums(const auto& inputs, int bias_scale) const {
        std::array<int, OUTPUTS> sums;
        for (int out = 0; out < OUTPUTS; out++) sums[out] = bias_scale * biases[out];
        for (int in = 0; in < INPUTS; in++) {
            int input = inputs[in];
            if (!input) continue;
            for (int out = 0; out < OUTPUTS; out++) sums[out] += input * rows[in][out];
        }
        return sums;
    }
};

struct Network {
    Layer<sizeof(Features), FIRST_LAYER> first;
    Layer<FIRST_LAYER, SECOND_LAYER> second;
    Layer<SECOND_LAYER, 2> last;

    Estimate estimate(const Features& features) const {
        auto lower = first.sums(as_row(features), 1);
        for (int& sum : lower) sum = std::max(sum, 0);
        auto upper = second.sums(lower, ONE);
        for (int& sum : upper) sum = std::max(sum, 0) >> SCALE_BITS;
        auto outputs = last.sums(upper, ONE);
        return {outputs[0] / double(ONE * ONE), outputs[1] / double(ONE * ONE)};
    }
};

// The numbers for one kind of game.
struct Model {
    Network network;
    ColumnCosts turning_costs;  // guide the search for a card to turn
    ColumnCosts dealing_costs;  // guide the search for a node to deal on
    Steering steering;
    int follow_up_width, follow_up_patience, follow_up_work;
};
