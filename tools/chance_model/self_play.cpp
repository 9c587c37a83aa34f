// Plays games as the hints do, about fifty times as fast, and writes down what to learn from them.
#include <functional>

#include "casual.hpp"
#include "plans.hpp"

constexpr double REMAINDER_UNIT = 20;  // moves, or cards left face down
constexpr double LOSS_MOVES = 40;

struct Task {
    Kind kind;
    int first_deal, games;
    double handed_over;  // the share of games that the casual player begins
    double exploring;    // the share of plans that are chosen at random, or left to that player
};

constexpr int GAME_OVER = 0, NOT_PLAYED = -1;

// A sample should be judged like the best plan of the next choice, plus that plan's moves.
struct Sample {
    float chance, remainder;  // to be added to that judgement, or to 0 if the game is over
    float log_odds;           // what the model said
    int game, next;           // how many samples further on that plan is
    Features features;
};

struct Result {
    int won, moves, joker_used, handed_over_at;
    float log_odds;  // where the hints began
    int line[1000][3];
};

struct SelfPlay {
    const Model& model;
    const Settings& settings;
    const Task& task;
    int number;
    Result& result;
    std::vector<Sample>& samples;
    Random random{std::mt19937_64(number)};
    Position position{uint32_t(number), task.kind.suits};
    std::vector<Appraisal> shown{};  // the ways in which the model has seen the last step's result

    int play(Move move) {
        if (result.moves < 1000) std::ranges::copy(std::array{move.source, move.target, move.count}, result.line[result.moves]);
        result.moves++;
        return position.play(move);
    }

    Appraisal judge(int pile, int masked) {
        nodes.clear(), pool.count = 0, pool.costs = model.digging;
        bool spares = task.kind.has_joker && settings.spares_joker && !position.joker_used && random() < 0.5;
        Judge judge{model, task.kind, position, CardCount(position, task.kind.suits, masked)};
        return judge.judge(kept(Node(position, task.kind.has_joker && !spares, masked)), pile, spares);
    }

    // Leaves in `shown` what the last move led to.
    void play_casually(int moves, double noise, bool until_new_card) {
        for (bool new_card = false; moves > 0 && !(new_card && until_new_card);) {
            Line line = casual_moves(task.kind, position, random, noise);
            if (line.empty() || position.won()) return;
            for (Move move : line) {
                bool last = until_new_card || moves == 1;
                shown.clear();
                if (move.deals() && last) shown = {judge(move.source, 0)};
                int turned = play(move);
                if (turned && !move.deals() && last) shown = {judge(-1, turned)};
                new_card |= turned || move.deals();
                if (!--moves) return;
            }
        }
    }

    void hand_over() {
        SelfPlay whole = *this;
        double noise = random() < 0.5 ? 1 : 10 * random();
        whole.random = random;
        whole.play_casually(INT32_MAX, noise, false);
        int moves = whole.random() * result.moves;
        result.moves = 0;
        play_casually(moves, noise, false);
    }

    void run() {
        result.moves = 0;
        if (random() < task.handed_over) hand_over();
        result.handed_over_at = result.moves;
        shown.push_back(judge(-1, 0));
        result.log_odds = shown.back().estimate.log_odds;
        while (!position.won() && result.moves < 1000) {
            auto plans = Planner{model, settings, task.kind, position}.plans();
            if (plans.empty()) break;
            const Plan& best = plans[0];
            double price = settings.spares_joker * (best.moves.size() + settings.joker * best.forfeits);
            note_shown(best.wins, price, !best.wins);
            bool explores = !best.wins && random() < task.exploring, casual = explores && random() < 0.3;
            if (explores) note(best.end, 0, 0, NOT_PLAYED);
            if (casual) {
                play_casually(1 + 8 * random(), 10 * random(), true);
            } else {
                const Plan& plan = plans[explores ? random() * random() * plans.size() : 0];
                for (Move move : as_far_as_known(position, plan.moves)) play(move);
                if (!plan.wins) shown.push_back(plan.end);
            }
            if (!position.won() && (casual || random() < 0.2)) shown.push_back(judge(-1, 0));
        }
        result.won = position.won(), result.joker_used = position.joker_used;
        double left = settings.spares_joker ? LOSS_MOVES : position.hidden() + 2 * (RUNS - position.runs);
        note_shown(result.won, result.won ? 0 : left, false);
    }

    void note_shown(double chance, double remainder, bool goes_on) {
        int next = shown.size();
        for (auto& each : shown) note(each, chance, remainder, goes_on ? next-- : GAME_OVER);
        shown.clear();
    }

    void note(const Appraisal& seen, float chance, double remainder, int next) {
        samples.push_back({chance, float(remainder / REMAINDER_UNIT), float(seen.estimate.log_odds),
                           number, next, seen.features});
    }
};

// Returns the samples, which last until the next call.
extern "C" const Sample* self_play(const Model* model, const Settings* settings, const Task* task,
                                   Result* results, int* sample_count) {
    static std::vector<Sample> samples;
    samples.clear(), nodes.reserve(1 << 18);
    for (int game = 0; game < task->games; game++)
        SelfPlay{*model, *settings, *task, task->first_deal + game, results[game], samples}.run();
    *sample_count = samples.size();
    return samples.data();
}
