// A way to the end of a few moves that takes fewer than they do. See solver/search/shortcut.py.
#pragma once
#include <optional>
#include <span>
#include <unordered_map>

#include "shifts.hpp"

class Shortcut {
public:
    int work_left;

    // The route is the node before each move, and the end. `work` is the nodes to try.
    Shortcut(std::span<const SearchNode* const> route, std::span<const Move> moves, int work)
        : work_left(work), start(route.front()), goal(route.back()->key) {
        for (size_t step = 0; step < moves.size(); step++) {
            auto [source, target, count] = moves[step];
            const Stack* stack = route[step]->stacks[source];
            auto [left, moving] = pool.split(stack, stack->top.low + count - 1);
            Face card = face(moving.suit, moving.high);
            links.push_back(link(card, support(route[step]->stacks[target], target)));
            wanted[links.back()]++;
            wanted[link(card, support(left, source))]--;
            cards[card] = true;
            places |= bit(source) | bit(target);
        }
    }

    // What it tries first is the line without its first move.
    std::optional<Moves> find() {
        int missing = 0, length = links.size();
        for (auto [link, count] : wanted) missing += std::max(count, 0);
        if (missing >= length) return {};
        return search(start, length - 1, missing, {links.begin() + 1, links.end()});
    }

private:
    // A suit and a rank in one number. The ranks above the king stand for empty places.
    using Face = int;
    static constexpr int FACES = 16 * (MOST_SUITS + 1);
    static constexpr Face EMPTY_COLUMN = KING + 1, EMPTY_JOKER = KING + 2;
    using Link = int;  // a card and what it lies on

    struct Option {
        int turn;    // of the link that it makes, among those ahead
        int change;  // in the number of missing links
        Link broken, made;
        int source, rank, target;
    };

    const SearchNode* start;
    uint64_t goal;
    std::unordered_map<uint64_t, int> tried;  // for each key, with how many moves left
    std::unordered_map<Link, int> wanted;     // negative if it has to go
    std::vector<Link> links;                  // in the order in which the line makes them
    bool cards[FACES] = {};
    Bits places = 0;

    static Face face(int suit, int rank) { return 16 * (suit - NO_SUIT) + rank; }
    static Link link(Face card, Face support) { return card * FACES + support; }

    // What a card would lie on if it were put there.
    static Face support(const Stack* stack, int place) {
        if (stack->size) return face(stack->top.suit, stack->top.low);
        return place == JOKER_CELL ? EMPTY_JOKER : EMPTY_COLUMN;
    }

    std::optional<Moves> search(const SearchNode* node, int moves_left, int missing,
                                const std::vector<Link>& links_ahead) {
        if (node->key == goal) return Moves{};
        if (tried[node->key] >= moves_left || !work_left || node->shows_blank()) return {};
        tried[node->key] = moves_left;
        work_left--;
        std::vector<Option> options;
        for_each_move(*node, [&](Link broken, Link made, int source, int rank, int target) {
            int change = made == broken ? 0 : (wanted[broken] >= 0) - (wanted[made] > 0);
            if (missing + change >= moves_left) return;
            int turn = std::ranges::find(links_ahead, made) - links_ahead.begin();
            options.push_back({turn, change, broken, made, source, rank, target});
        });
        // The line's own links in its own order, then the others by what they gain.
        auto priority = [](const Option& option) { return std::pair(option.turn, option.change); };
        std::ranges::stable_sort(options, {}, priority);
        for (auto [turn, change, broken, made, source, rank, target] : options) {
            auto [left, moving] = pool.split(node->stacks[source], rank);
            Shift shift{source, target, left, pool.plus(node->stacks[target], moving)};
            wanted[broken]++;
            wanted[made]--;
            std::vector<Link> still_ahead = links_ahead;
            if (turn < std::ssize(still_ahead)) still_ahead.erase(still_ahead.begin() + turn);
            auto rest = search(node->after(shift), moves_left - 1, missing + change, still_ahead);
            if (rest) {
                rest->insert(rest->begin(), {source, target, moving.size()});
                return rest;
            }
            wanted[broken]--;
            wanted[made]++;
        }
        return {};
    }

    // Offers the link that each breaks and the one that it makes, its source, rank and target.
    void for_each_move(const SearchNode& node, auto offer) const {
        auto takers = takers_in(node);
        Bits first_empty = first_of(node.empty_columns());
        Bits joker = node.joker_is_free() ? bit(JOKER_CELL) : 0;
        for_each_in(places, [&](int source) {
            const Stack* stack = node.stacks[source];
            Group top = stack->top;
            for (int rank = top.low; rank <= top.high; rank++) {
                Face card = face(top.suit, rank);
                if (!cards[card]) continue;
                bool splits = rank < top.high;
                Face under = splits ? face(top.suit, rank + 1) : support(stack->below, source);
                auto offer_target = [&](int target) {
                    Link made = link(card, support(node.stacks[target], target));
                    offer(link(card, under), made, source, rank, target);
                };
                for_each_in(takers[rank], offer_target);
                if (splits || stack->below->size || source == JOKER_CELL)
                    for_each_in(first_empty, offer_target);
                if (rank == top.low) for_each_in(joker, offer_target);
            }
        });
    }
};
