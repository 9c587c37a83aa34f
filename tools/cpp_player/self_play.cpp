// Plays games as the hints do, and writes down what the network can learn from them. binding.py
// compiles this file and calls `self_play`.
#include "casual.hpp"
#include "detours.hpp"
#include "plans.hpp"

constexpr int MOST_MOVES = 1000;
constexpr double DISTANCE_UNIT = 20;
constexpr double MOVES_FOR_A_LOSS = 40;  // in a game for points
constexpr double CASUAL_SHARE_OF_EXPLORING = 0.3;
constexpr double SHARE_EVALUATED_AFRESH = 0.2;  // of the positions just after a new card

// binding.py explains the fields of a task and of a result.
struct Task {
    Rules rules;
    int suits, first_deal, games;
    double handed_over, exploring;
};

struct Result {
    bool won, joker_used;
    int move_count, handed_over_at;
    float log_odds;
    Move moves[MOST_MOVES];
};

// The network should say of a sample what it says of the best plan at the next choice, plus what
// was gained and spent on the way there.
struct Sample {
    float chance, distance_to_win;  // those gains and costs; at the end of a game, its outcome
    float log_odds;            // what the network said
    int game;
    int next;  // how many samples further on that plan is, or one of these two:
    static constexpr int GAME_OVER = 0, NOT_PLAYED = -1;
    Features features;
};

class SelfPlay {
public:
    SelfPlay(const Model& model, const HintSettings& settings, const Task& task, int deal_number,
             std::vector<Sample>& samples)
        : model(model), settings(settings), task(task), deal_number(deal_number), samples(samples),
          random{std::mt19937_64(deal_number)}, position(deal_number, task.suits) {}

    Result run(std::span<const Move> opening) {
        for (Move move : opening) play(move);
        if (random() < task.handed_over) let_the_casual_player_begin();
        result.handed_over_at = result.move_count;
        waiting.push_back(evaluate());
        result.log_odds = waiting.back().estimate.log_odds;
        while (!position.won() && result.move_count < MOST_MOVES) {
            auto plans = Planner(model, settings, task.rules, task.suits, position).plans();
            if (plans.empty()) break;
            choose_from(plans);
        }
        result.won = position.won();
        result.joker_used = position.joker_used;
        note_waiting(result.won, result.won ? 0 : distance_of_a_loss(), /*game_over=*/true);
        return result;
    }

private:
    const Model& model;
    const HintSettings& settings;
    const Task& task;
    int deal_number;
    std::vector<Sample>& samples;
    Random random;
    Position position;
    Result result{};
    // Evaluations of what the last step led to. They become samples at the next choice.
    std::vector<Evaluation> waiting;

    void choose_from(const std::vector<Plan>& plans) {
        const Plan& best = plans[0];
        double price = best.moves.size() + settings.joker * best.forfeits_bonus;
        note_waiting(best.wins, settings.spares_joker ? price : 0, /*game_over=*/best.wins);
        bool explores = !best.wins && random() < task.exploring;
        bool casually = explores && random() < CASUAL_SHARE_OF_EXPLORING;
        if (explores) note(best.end, 0, 0, Sample::NOT_PLAYED);
        if (casually) {
            double noise = 10 * random();
            play_casually(1 + 8 * random(), noise, /*until_new_card=*/true);
        } else {
            // The product of two random numbers favours the better plans.
            const Plan& plan = plans[explores ? random() * random() * plans.size() : 0];
            follow(plan);
            if (!plan.wins) waiting.push_back(plan.end);
        }
        if (!position.won() && (casually || random() < SHARE_EVALUATED_AFRESH))
            waiting.push_back(evaluate());
    }

    void follow(const Plan& plan) {
        Moves moves = as_far_as_known(position, plan.moves);
        bool use_joker = position.joker_used || uses_joker(moves);
        moves = without_detours(task.rules, position, moves, use_joker);
        for (Move move : as_far_as_known(position, moves)) play(move);
    }

    Bits play(Move move) {
        if (result.move_count < MOST_MOVES) result.moves[result.move_count++] = move;
        return position.play(move);
    }

    // It makes a random share of the moves that it would make in the whole game.
    void let_the_casual_player_begin() {
        double noise = random() < 0.5 ? 1 : 10 * random();
        SelfPlay whole_game = *this;
        whole_game.play_casually(INT_MAX, noise, /*until_new_card=*/false);
        int moves = whole_game.random() * whole_game.result.move_count;
        play_casually(moves, noise, /*until_new_card=*/false);
    }

    // If the last move shows a new card, the moment before that is left waiting.
    void play_casually(int count, double noise, bool until_new_card) {
        bool new_card = false;
        while (count > 0 && !(new_card && until_new_card)) {
            Moves moves = casual_moves(task.rules, position, random, noise);
            if (moves.empty() || position.won()) return;
            for (Move move : moves) {
                bool may_be_last = until_new_card || count == 1;
                waiting.clear();
                if (may_be_last && move.is_deal()) waiting = {evaluate(move.source)};
                Bits turned = play(move);
                if (may_be_last && turned && !move.is_deal()) waiting = {evaluate(NO_PILE, turned)};
                new_card |= turned || move.is_deal();
                if (--count == 0) return;
            }
        }
    }

    // While the joker's bonus is at stake, half of these are made as if there were no joker.
    Evaluation evaluate(int pile = NO_PILE, Bits turning = 0) {
        forget_searches();
        pool.costs = &model.turning_costs;
        bool has_joker = task.rules.has_joker;
        bool spares = has_joker && settings.spares_joker && !position.joker_used && random() < 0.5;
        const SearchNode* node = SearchNode::of(position, has_joker && !spares, turning);
        Evaluator evaluator(model, task.rules, task.suits, position, turning);
        return evaluator.evaluate(node, pile, spares);
    }

    double distance_of_a_loss() const {
        if (settings.spares_joker) return MOVES_FOR_A_LOSS;
        return position.hidden() + 2 * (RUNS - position.runs);
    }

    // Unless the game is over, the very next sample must be that of the best plan.
    void note_waiting(double chance, double distance_to_win, bool game_over) {
        int next = waiting.size();
        for (const Evaluation& evaluation : waiting)
            note(evaluation, chance, distance_to_win, game_over ? Sample::GAME_OVER : next--);
        waiting.clear();
    }

    void note(const Evaluation& evaluation, double chance, double distance_to_win, int next) {
        samples.push_back({
            .chance = float(chance),
            .distance_to_win = float(distance_to_win / DISTANCE_UNIT),
            .log_odds = float(evaluation.estimate.log_odds),
            .game = deal_number,
            .next = next,
            .features = evaluation.features,
        });
    }
};

extern "C" const int settings_size = sizeof(HintSettings);

// Plays each game on from the opening, and fills in its result. Returns the samples, which last
// until the next call.
extern "C" const Sample* self_play(const Model* model, const HintSettings* settings,
                                   const Task* task, const Move* opening, size_t opening_size,
                                   Result* results, size_t* sample_bytes) {
    static std::vector<Sample> samples;
    samples.clear();
    for (int game = 0; game < task->games; game++) {
        SelfPlay player(*model, *settings, *task, task->first_deal + game, samples);
        results[game] = player.run({opening, opening_size});
    }
    *sample_bytes = samples.size() * sizeof(Sample);
    return samples.data();
}
