:- module(prover_lines,
          [ find_line/4,                % +Quest, +Ending, +Start, -Result
            shorten_line/5,             % +Quest, +Ending, +Start, +Line0, -Result
            find_way/5,                 % +Quest, +Conditions, :Goal, +Start, -Line
            hunch/4,                    % +Quest, +Ending, +Start, -Move
            make_quest/2,
            quest_world/2, quest_planner/2, set_quest_fields/3
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(record)).
:- use_module(moves).
:- use_module(search, [best_first/6]).
:- use_module(tours).
:- use_module('../model/state', [state_ending/2, state_health/2, state_inside/2, state_turn/2]).
:- use_module('../model/table', [world_list/3, world_value/3]).

/** <module> Lines of play that reach an ending

Two searches. The _quick_ one is weighted A*: it trusts the guide, and so it
can miss a line. The _thorough_ one prunes only by the bound and tries every
move that could matter, so what it exhausts is settled.

A quest says how to search. `solvable` is `all`, or lists the Chamber-Outcome
pairs that the player is able to bring about.
*/

:- record quest(world, planner, solvable=all, budget, deadline).

:- meta_predicate
    find_way(+, +, 1, +, -),
    search(1, 3, +, +, +, +, +, +, -, -).

% The quick search gives up three turns to be one turn nearer.
haste(3).

%!  find_line(+Quest, +Ending, +Start, -Result) is det.
%
%   Result, from the position Start, is one of:
%
%     - line(Turn, Moves)
%     - unreachable(Why): obstacle(Fact), no_way, too_slow(Turns) or exhausted
%     - unknown(Why): limit, or no_walkthrough(Chamber, Outcome)

find_line(Quest, Ending, Start, Result) :-
    Start = State-_,
    quest_world(Quest, World),
    guide(World, Ending, State, Guide),
    awkward_items(World, Ending, Drops),
    world_value(World, turn_limit, Limit),
    search(ended(Ending), hastily(World, Ending, Guide),
           Quest, Ending, Guide, Drops, [ceiling(Limit)], Start, Line, _),
    (   Line == none
    ->  bound(Quest, Ending, State, Bound),
        (   hopeless(Quest, Ending, Bound, State, Why)
        ->  Result = unreachable(Why)
        ;   thoroughly(Quest, Ending, Guide-Bound, Limit, first, Start, Found, Status),
            conclusion(Found, Status, Result)
        )
    ;   Result = Line
    ).

conclusion(line(Turn, Moves), _, line(Turn, Moves)).
conclusion(none, Status, Result) :-
    (   Status == exhausted
    ->  Result = unreachable(exhausted)
    ;   Status == stopped
    ->  Result = unknown(limit)
    ;   Result = unknown(Status)
    ).

hopeless(Quest, Ending, Bound, State, Why) :-
    quest_world(Quest, World),
    (   estimate(Bound, State, Turns)
    ->  state_turn(State, Turn),
        world_value(World, turn_limit, Limit),
        Turn + Turns > Limit,
        Why = too_slow(Turns)
    ;   quest_planner(Quest, Planner),
        conditions(World, Ending, Conditions),
        obstacle(World, Planner, State, Conditions, Obstacle)
    ->  Why = obstacle(Obstacle)
    ;   Why = no_way
    ).

%!  shorten_line(+Quest, +Ending, +Start, +Line0, -Result) is det.
%
%   Result is shortest(Line) or best_known(Line), and no longer than Line0.

shorten_line(Quest, Ending, Start, Line0, Result) :-
    Start = State-_,
    quest_world(Quest, World),
    guide(World, Ending, State, Guide),
    bound(Quest, Ending, State, Bound),
    Line0 = line(Turn, _),
    Ceiling is Turn - 1,
    thoroughly(Quest, Ending, Guide-Bound, Ceiling, shortest, Start, Found, Status),
    ( Found == none -> Line = Line0 ; Line = Found ),
    (   ( Status == exhausted ; estimate(Bound, State, Turns), Line = line(Turns, _) )
    ->  Result = shortest(Line)
    ;   Result = best_known(Line)
    ).

% An outcome with no walkthrough cannot be part of a proof. Unless it is no help
% even when granted, it still leaves the question open.
thoroughly(Quest, Ending, Guide-Bound, Ceiling, Until, Start, Line, Status) :-
    quest_world(Quest, World),
    droppable_items(World, Ending, Drops),
    search(ended(Ending), soundly(World, Ending, Until, Guide, Bound),
           Quest, Ending, Guide, Drops, [ceiling(Ceiling), until(Until)], Start, Line, Searched),
    (   Searched == exhausted,
        useful_outcomes(World, Ending, Outcomes),
        member(Chamber-Outcome, Outcomes),
        \+ is_solvable(Quest, Chamber-Outcome),
        set_quest_fields([solvable(all)], Quest, Granted),
        ( Line = line(Turn, _) -> Sooner is Turn - 1 ; Sooner = Ceiling ),
        \+ ( thoroughly(Granted, Ending, Guide-Bound, Sooner, first, Start, Other, Ended),
             Other-Ended == none-exhausted
           )
    ->  Status = no_walkthrough(Chamber, Outcome)
    ;   Status = Searched
    ).

%!  find_way(+Quest, +Conditions, :Goal, +Start, -Line) is det.
%
%   Line is `none`, or leads to a position for which call(Goal, Position)
%   holds. The quick search looks for one where Conditions are met.

find_way(Quest, Conditions, Goal, State-Mind, Line) :-
    quest_world(Quest, World),
    new_guide(World, State, Conditions, Tours),
    world_value(World, turn_limit, Limit),
    search(Goal, hastily(World, none, tours(Tours)),
           Quest, none, tours(Tours), [], [ceiling(Limit)], State-Mind, Line, _).

%!  hunch(+Quest, +Ending, +Start, -Move) is semidet.
%
%   Move looks best for Ending, with no search beyond it.

hunch(Quest, Ending, State-Mind, Move) :-
    quest_world(Quest, World),
    guide(World, Ending, State, Guide),
    repertoire(Quest, Ending, [], Repertoire),
    aggregate_all(min(Rank, Tried),
                  ( next_position(Repertoire, State-Mind, Tried, Next-_),
                    state_ending(Next, none),
                    hastily(World, Ending, Guide, Next, _, Rank)
                  ),
                  min(_, Move)).

% A long line costs expansions even when nothing is in its way.
search(Goal, Rate, Quest, Ending, Guide, Drops, Options, State-Mind, Line, Status) :-
    repertoire(Quest, Ending, Drops, Repertoire),
    ( estimate(Guide, State, Turns) -> true ; Turns = 0 ),
    quest_budget(Quest, Base),
    Budget is Base + min(Base, 10) * Turns,
    quest_deadline(Quest, Deadline),
    ( memberchk(Ending-Prefer, [slain-wounds, out_of_time-delay]) -> true ; Prefer = health ),
    best_first(Goal, Rate,
               [repertoire(Repertoire), budget(Budget), deadline(Deadline), prefer(Prefer)|Options],
               State-Mind, Line, Status).

repertoire(Quest, Ending, Drops, Repertoire) :-
    quest_world(Quest, World),
    quest_planner(Quest, Planner),
    useful_outcomes(World, Ending, Useful),
    include(is_solvable(Quest), Useful, Outcomes),
    new_repertoire(World, Planner, Drops, Outcomes, Repertoire).

is_solvable(Quest, Outcome) :-
    quest_solvable(Quest, Solvable),
    ( Solvable == all -> true ; memberchk(Outcome, Solvable) ).

ended(Ending, State-_) :-
    state_ending(State, Ending).


                /*******************************
                *      ESTIMATES AND RANKS     *
                *******************************/

conditions(World, Ending, Conditions) :-
    (   Ending == corruption
    ->  world_value(World, ritual, ritual(Room, _)),
        Conditions = [in(Room), not(ritual_done)]
    ;   world_list(World, written_endings, Endings),
        memberchk(ending(Ending, _, Conditions), Endings)
    ).

guide(World, Ending, State, Guide) :-
    (   Ending == out_of_time
    ->  world_value(World, turn_limit, Limit),
        Guide = clock(Limit)
    ;   (   Ending == slain
        ->  findall(Danger, danger(World, Danger), Dangers),
            Conditions = [any(Dangers)]
        ;   conditions(World, Ending, Conditions)
        ),
        new_guide(World, State, Conditions, Tours),
        Guide = tours(Tours)
    ).

danger(World, in(Room)) :-
    world_value(World, warden, warden(Lair, _)),
    world_list(World, posts, Posts),
    member(Room, [Lair|Posts]).
danger(World, outcome(Chamber, Outcome)) :-
    hurts(World, Chamber, Outcome, _).

hurts(World, Chamber, Outcome, Harm) :-
    useful_outcomes(World, slain, Outcomes),
    member(Chamber-Outcome, Outcomes),
    world_list(World, effects(Chamber, Outcome), Effects),
    aggregate_all(sum(Amount), member(hurt(Amount), Effects), Harm),
    Harm > 0.

bound(Quest, Ending, State, Bound) :-
    quest_world(Quest, World),
    (   Ending == out_of_time
    ->  guide(World, Ending, State, Bound)
    ;   Ending == slain
    ->  ( world_value(World, warden, warden(_, Blow)) -> true ; Blow = 0 ),
        aggregate_all(max(Harm), ( Harm = 0 ; hurts(World, _, _, Harm) ), Worst),
        Most is Blow + Worst,
        Bound = harm(Most)
    ;   quest_planner(Quest, Planner),
        conditions(World, Ending, Conditions),
        new_bound(World, Planner, State, Conditions, Tours),
        Bound = tours(Tours)
    ).

% Inside a chamber, the turn that it costs has been paid.
estimate(clock(Limit), State, Turns) :-
    state_turn(State, Turn),
    Turns is Limit - Turn.
estimate(harm(Most), State, Turns) :-
    Most > 0,
    state_health(State, Health),
    Blows is (Health + Most - 1) // Most,
    less_entry(State, Blows, Turns).
estimate(tours(Tours), State, Turns) :-
    tour_length(Tours, State, Length),
    less_entry(State, Length, Turns).

less_entry(State, Turns0, Turns) :-
    ( state_inside(State, none) -> Turns = Turns0 ; Turns is max(0, Turns0 - 1) ).

hastily(World, Ending, Guide, State, Turns, Rank) :-
    estimate(Guide, State, Turns),
    state_turn(State, Turn),
    haste(Haste),
    worry(World, Ending, State, Worry),
    (   Ending == slain
    ->  Rank is Haste * Turns + Worry   % the guide leads to a post, and the wait may be long
    ;   Rank is Turn + Haste * Turns + Worry
    ).

% Where the guide sees no way, only the Warden's help can make one: try that last.
soundly(World, Ending, Until, Guide, Bound, State, Turns, Rank) :-
    estimate(Bound, State, Turns),
    ( estimate(Guide, State, Guess) -> true ; Guess is Turns + 1_000 ),
    state_turn(State, Turn),
    worry(World, Ending, State, Worry),
    (   Until == shortest
    ->  Rank is Turn + max(Guess, Turns) + Worry / 10
    ;   Rank is Turn + 2 * Guess + Worry
    ).

% The estimates know nothing of health. The last of it is worth the most.
worry(World, Ending, State, Worry) :-
    world_value(World, health, Full),
    state_health(State, Health),
    (   Ending == slain
    ->  Worry is 60.0 * Health / Full
    ;   Worry is 40.0 * (1 - Health / Full) ** 2
    ).
