// Counting cards: what has not been seen is what is left of the two packs. See
// solver/chance/counting.py.
#pragma once
#include "shifts.hpp"

// For each suit, a set of ranks.
using Faces = std::array<Bits, MOST_SUITS>;

class CardCount {
public:
    int unseen[KING + 2] = {};  // by rank, with none below the ace or above the king
    int surplus = 0;            // cards in view that outnumber those of the next rank
    int fewest_missing = KING;  // ranks, for a run
    int whole_suits = 0;

    // In the columns that are `turning`, the card that has just turned up counts as unseen.
    CardCount(const Position& position, int suits, Bits turning = 0) {
        int seen[MOST_SUITS][KING + 1] = {};
        for (int place = 0; place <= JOKER_CELL; place++) {
            const Column& column = position.places[place];
            for (int depth = column.hidden + contains(turning, place); depth < column.size; depth++)
                seen[column.cards[depth].suit][column.cards[depth].rank]++;
        }
        for (int suit = 0; suit < suits; suit++) {
            int missing = 0;
            for (int rank = ACE; rank <= KING; rank++) {
                int count = RUNS / suits - position.runs_of_suit[suit] - seen[suit][rank];
                unseen_faces[suit][rank] = count;
                unseen[rank] += count;
                total += count;
                missing += !seen[suit][rank];
            }
            fewest_missing = std::min(fewest_missing, missing);
            whole_suits += !missing;
        }
        for (int rank = ACE; rank < KING; rank++)
            surplus += std::max(0, unseen[rank + 1] - unseen[rank]);
    }

    // That the next card has one of these ranks, in sixteenths.
    int odds(Bits ranks) const {
        int count = 0;
        for_each_in(ranks, [&](int rank) { count += unseen[rank]; });
        return in_sixteenths(count);
    }

    int face_odds(const Faces& faces) const {
        int count = 0;
        for (int suit = 0; suit < MOST_SUITS; suit++)
            for_each_in(faces[suit], [&](int rank) { count += unseen_faces[suit][rank]; });
        return in_sixteenths(count);
    }

private:
    int unseen_faces[MOST_SUITS][KING + 2] = {};
    int total = 0;

    int in_sixteenths(int count) const { return 16 * count / std::max(total, 1); }
};
