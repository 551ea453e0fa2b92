:- module(prover_lines,
          [ new_aim/4,                  % +Quest, +Ending, +Start, -Aim
            quick_line/3,               % +Quest, +Aim, -Line
            find_line/3,                % +Quest, +Aim, -Result
            shorten_line/4,             % +Quest, +Aim, +Line0, -Result
            find_way/5,                 % +Quest, +Conditions, :Goal, +Start, -Line
            hunch/3,                    % +Quest, +Aim, -Move
            is_overdue/1,               % +Quest
            new_quest/3,                % +World, +Fields, -Quest
            limits/3,                   % +Options, +Share, -Limits
            limited/4,                  % +Options, +Share, +Quest0, -Quest
            quest_world/2, quest_planner/2, quest_manual/2, quest_deadline/2,
            set_quest_fields/3
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(record)).
:- use_module(deeds, [exact_manual/2, last_timed_turn/2, schema/2]).
:- use_module(moves).
:- use_module(search, [best_first/6]).
:- use_module(stakes, [at_stake/3]).
:- use_module(tours).
:- use_module('../model/book').
:- use_module('../model/state').
:- use_module('../model/table', [world_list/3, world_member/3, world_value/3]).

/** <module> Lines of play that reach an ending

Two searches. The _quick_ one is weighted A*: it trusts the guide, and so it
can miss a line. The _thorough_ one prunes only by the bound and tries every
move that could matter, so what it exhausts is settled.

A quest says how to search; `solvable` is as in moves.pl. An aim holds what is
worked out for one ending from one position. Its `proof` is filled in when needed.
*/

:- record quest(world, planner, solvable=all, budget, deadline, manual).
:- record aim(ending, start, goals, guide, filter, horizon, proof).

:- meta_predicate
    find_way(+, +, 1, +, -),
    quickly(+, +, 1, -),
    search(+, +, 1, 3, +, +, -, -).

% The quick search gives up three turns to be one turn nearer.
haste(3).

%!  new_quest(+World, +Fields:list, -Quest) is det.
%
%   Quest has Fields, and a manual that all its searches share.

new_quest(World, Fields, Quest) :-
    exact_manual(World, Manual),
    make_quest([world(World), manual(Manual)|Fields], Quest).

%!  limits(+Options:dict, +Share, -Limits) is det.
%!  limited(+Options:dict, +Share, +Quest0, -Quest) is det.
%
%   Limits, or Quest, has the `budget` and the `seconds` of Options, from now. Share is
%   `whole`, or `lesser` for shortening a line or finding the way into a soft-lock.

limits(Options, Share, limits(Budget, Deadline)) :-
    _{budget: Whole, seconds: Seconds} :< Options,
    ( Share == whole -> Budget = Whole ; Budget is max(1, Whole // 10) ),
    get_time(Now),
    Deadline is Now + Seconds.

limited(Options, Share, Quest0, Quest) :-
    limits(Options, Share, limits(Budget, Deadline)),
    set_quest_fields([budget(Budget), deadline(Deadline)], Quest0, Quest).

%!  new_aim(+Quest, +Ending, +Start, -Aim) is det.
%   aim_ending(+Aim, -Ending) is det.
%
%   Aim is to reach Ending from the position Start.

new_aim(Quest, Ending, Start, Aim) :-
    quest_world(Quest, World),
    findall(Goal, goal(World, Ending, Goal), Goals),
    once(aim_at(World, Ending, Goals, Start, Aim)).

aim_at(World, Ending, Goals, State-Mind, Aim) :-
    (   Ending == out_of_time
    ->  world_value(World, turn_limit, Horizon),
        Guide = clock(Horizon)
    ;   last_timed_turn(World, Horizon),
        new_tours(guide, World, State, Goals, Tours),
        Guide = tours(Tours)
    ),
    hasty_filter(World, State, Goals, Filter),
    make_aim([ ending(Ending), start(State-Mind), goals(Goals), guide(Guide), filter(Filter),
               horizon(Horizon)
             ],
             Aim).

goal(World, Ending, schema(Who, Name, Conditions, [goal := met])) :-
    schema(World, schema(Who, Name, Conditions, Effects)),
    once(( member(ending := Ending, Effects) ; Ending == slain, harm(World, Effects, _) )).
goal(World, slain, schema(ending, slain, [room(player) = Room], [goal := met])) :-
    world_value(World, warden, warden(Lair, _)),
    world_list(World, posts, Posts),
    member(Room, [Lair|Posts]).

%!  quick_line(+Quest, +Aim, -Line) is det.
%
%   Line is line(Turn, Moves), or `none` if the quick search finds none.

quick_line(Quest, Aim, Line) :-
    aim_ending(Aim, Ending),
    quickly(Quest, Aim, ended(Ending), Line).

%!  find_line(+Quest, +Aim, -Result) is det.
%
%   Result is one of:
%
%     - line(Turn, Moves)
%     - unreachable(Why): obstacle(Literal), no_way, too_slow(Turns) or exhausted
%     - unknown(Why): limit, or no_walkthrough(Chamber, Outcome)

find_line(Quest, Aim, Result) :-
    quick_line(Quest, Aim, Line),
    (   Line \== none
    ->  Result = Line
    ;   is_overdue(Quest)
    ->  Result = unknown(limit)
    ;   bound(Quest, Aim, Bound),
        (   hopeless(Quest, Aim, Bound, Why)
        ->  Result = unreachable(Why)
        ;   is_overdue(Quest)
        ->  Result = unknown(limit)
        ;   quest_world(Quest, World),
            world_value(World, turn_limit, Limit),
            thoroughly(Quest, Aim, Limit, first, Found, Status),
            conclusion(Found, Status, Result)
        )
    ).

%!  is_overdue(+Quest) is semidet.
%
%   Its deadline has passed.

is_overdue(Quest) :-
    quest_deadline(Quest, Deadline),
    get_time(Now),
    Now > Deadline.

conclusion(line(Turn, Moves), _, line(Turn, Moves)).
conclusion(none, Status, Result) :-
    (   Status == exhausted
    ->  Result = unreachable(exhausted)
    ;   Status == stopped
    ->  Result = unknown(limit)
    ;   Result = unknown(Status)
    ).

hopeless(Quest, Aim, Bound, Why) :-
    aim_start(Aim, State-_),
    (   estimate(Bound, State, Turns)
    ->  state_turn(State, Turn),
        quest_world(Quest, World),
        world_value(World, turn_limit, Limit),
        Turn + Turns > Limit,
        Why = too_slow(Turns)
    ;   Bound = tours(Tours),
        tours_obstacle(Tours, Literal),
        Literal \== none
    ->  Why = obstacle(Literal)
    ;   Why = no_way
    ).

%!  shorten_line(+Quest, +Aim, +Line0, -Result) is det.
%
%   Result is shortest(Line) or best_known(Line), and no longer than Line0.

shorten_line(Quest, Aim, Line0, Result) :-
    aim_start(Aim, State-_),
    bound(Quest, Aim, Bound),
    once(estimate(Bound, State, Least)),
    (   Line0 = line(Least, _)
    ->  Result = shortest(Line0)
    ;   Line0 = line(Turn, _),
        Ceiling is Turn - 1,
        thoroughly(Quest, Aim, Ceiling, shortest, Found, Status),
        ( Found == none -> Line = Line0 ; Line = Found ),
        (   ( Status == exhausted ; Line = line(Least, _) )
        ->  Result = shortest(Line)
        ;   Result = best_known(Line)
        )
    ).

% An outcome with no walkthrough cannot be part of a proof. Unless it is no help
% even when granted, it still leaves the question open.
thoroughly(Quest, Aim, Ceiling, Until, Line, Status) :-
    quest_world(Quest, World),
    aim_ending(Aim, Ending),
    aim_guide(Aim, Guide),
    aim_proof(Aim, proof(Bound, Filter)),
    quest_manual(Quest, Manual),
    ( var(Filter) -> sound_filter(Manual, Ending, Filter) ; true ),
    preference(Filter, Way),
    ( world_value(World, listener, _) -> Horizon = inf ; aim_horizon(Aim, Horizon) ),
    care(World, Until, lazy, Care),
    search(Quest, Aim, ended(Ending), soundly(World, Ending, Until, Guide, Bound), Filter,
           [ceiling(Ceiling), until(Until), prefer(Way), horizon(Horizon), care(Care)],
           Line, Searched),
    (   Searched == exhausted,
        quest_solvable(Quest, Solvable),
        Solvable \== all,
        once(( schema(World, schema(chamber, solve(Chamber, Outcome), _, Effects)),
               \+ memberchk(Chamber-Outcome, Solvable),
               may_matter(Filter, Effects)
             )),
        set_quest_fields([solvable(all)], Quest, Granted),
        ( Line = line(Turn, _) -> Sooner is Turn - 1 ; Sooner = Ceiling ),
        \+ thoroughly(Granted, Aim, Sooner, first, none, exhausted)
    ->  Status = no_walkthrough(Chamber, Outcome)
    ;   Status = Searched
    ).

may_matter(every, _).
may_matter(sound(Stakes), Effects) :-
    member(Effect, Effects),
    arg(1, Effect, Variable),
    ( Effect = (_ += Change), Change < 0 -> Want = down ; true ),
    at_stake(Stakes, Variable, Want).

preference(Filter, Way) :-
    (   Filter = sound(Stakes),
        findall(Want, at_stake(Stakes, health, Want), [Only])
    ->  Way = Only
    ;   Way = neither
    ).

%!  find_way(+Quest, +Conditions, :Goal, +Start, -Line) is det.
%
%   Line is `none`, or leads to a position for which call(Goal, Position)
%   holds. The quick search looks for one where the plain Conditions are met.

find_way(Quest, Conditions, Goal, Start, Line) :-
    quest_world(Quest, World),
    once(aim_at(World, none, [schema(ending, none, Conditions, [goal := met])], Start, Aim)),
    quickly(Quest, Aim, Goal, Line).

%!  hunch(+Quest, +Aim, -Move) is semidet.
%
%   Move looks best, with no thought beyond the Warden's answer to it.

hunch(Quest, Aim, Move) :-
    quest_world(Quest, World),
    quest_planner(Quest, Planner),
    aim_ending(Aim, Ending),
    aim_start(Aim, State-Mind),
    aim_guide(Aim, Guide),
    aim_filter(Aim, Filter),
    aggregate_all(min(Rank, Tried),
                  ( move(repertoire(World, all, Filter), State, Tried, _),
                    play_move(World, Planner, Tried, State-Mind, Next-_),
                    state_ending(Next, none),
                    hastily(World, Ending, Guide, Next, _, Rank)
                  ),
                  min(_, Move)).

quickly(Quest, Aim, Goal, Line) :-
    quest_world(Quest, World),
    aim_ending(Aim, Ending),
    aim_guide(Aim, Guide),
    aim_filter(Aim, Filter),
    aim_horizon(Aim, Horizon),
    world_value(World, turn_limit, Limit),
    ( Ending == slain -> Way = down ; Way = up ),
    care(World, first, hasty, Care),
    search(Quest, Aim, Goal, hastily(World, Ending, Guide), Filter,
           [ceiling(Limit), prefer(Way), horizon(Horizon), care(Care)], Line, _).

% The first line found against the classic Warden is written into a generated world as
% its par. So the order of that search must stay as it is, or a seed would change its world.
care(World, Until, Otherwise, Care) :-
    ( Until == first, \+ world_value(World, listener, _) -> Care = eager ; Care = Otherwise ).

% A long line costs expansions even when nothing is in its way.
search(Quest, Aim, Goal, Rate, Filter, Options, Line, Status) :-
    Quest = quest(World, Planner, Solvable, Base, Deadline, _),
    aim_start(Aim, State-Mind),
    aim_guide(Aim, Guide),
    ( estimate(Guide, State, Turns) -> true ; Turns = 0 ),
    Budget is Base + min(Base, 10) * Turns,
    Usual = [ repertoire(repertoire(World, Solvable, Filter)), planner(Planner), budget(Budget),
              deadline(Deadline)
            | Options
            ],
    once(best_first(Goal, Rate, Usual, State-Mind, Found, Ended)),
    Line-Status = Found-Ended.

ended(Ending, State-_) :-
    state_ending(State, Ending).


                /*******************************
                *      ESTIMATES AND RANKS     *
                *******************************/

bound(Quest, Aim, Bound) :-
    quest_world(Quest, World),
    aim_ending(Aim, Ending),
    aim_proof(Aim, proof(Bound, _)),
    (   nonvar(Bound)
    ->  true
    ;   Ending == out_of_time
    ->  aim_guide(Aim, Bound)
    ;   Ending == slain
    ->  aggregate_all(sum(Harm), harm_in_a_turn(World, Harm), Most),
        Bound = harm(Most)
    ;   aim_start(Aim, State-_),
        aim_goals(Aim, Goals),
        once(new_tours(bound, World, State, Goals, Tours)),
        Bound = tours(Tours)
    ).

harm_in_a_turn(World, Harm) :-
    (   world_value(World, warden, warden(_, Harm))
    ;   schema(World, schema(event, _, _, Effects)),
        harm(World, Effects, Harm)
    ;   member(Who, [player, warden, chamber]),
        aggregate_all(max(Each), ( schema(World, schema(Who, _, _, Effects)), harm(World, Effects, Each) ),
                      Harm)
    ).

% An amount that the rule leaves open counts as deadly, unless it is a plain gain.
harm(World, Effects, Harm) :-
    world_value(World, health, Full),
    aggregate_all(sum(Loss),
                  (   member(health += Change, Effects),
                      nonvar(Change),
                      ( ground(Change) -> Loss is max(0, -Change) ; Loss = Full )
                  ;   member(health := _, Effects),
                      Loss = Full
                  ),
                  Harm),
    Harm > 0.

estimate(clock(Limit), State, Turns) :-
    state_turn(State, Turn),
    Turns is Limit - Turn.
estimate(harm(Most), State, Turns) :-
    Most > 0,
    state_health(State, Health),
    ( state_inside(State, none), state_mover(State, player) -> Paid = 0 ; Paid = 1 ),
    Turns is max(0, (Health + Most - 1) // Most - Paid).
estimate(tours(Tours), State, Turns) :-
    tour_length(Tours, State, Turns).

hastily(World, Ending, Guide, State, Turns, Rank) :-
    estimate(Guide, State, Turns),
    state_turn(State, Turn),
    haste(Haste),
    worry(World, Ending, State, Worry),
    (   Ending == slain
    ->  Rank is Haste * Turns + Worry   % the guide leads to a post, and the wait may be long
    ;   ( is_menaced(World, State) -> Dread = 40 ; Dread = 0 ),
        Rank is Turn + Haste * Turns + Worry + Dread
    ).

% A listener is about to move from a step away or less. That turn is dear, and seldom ends well.
is_menaced(World, State) :-
    state_mover(State, warden),
    world_value(World, listener, _),
    \+ warden_stunned(State),
    state_room(State, Room),
    warden_room(State, There),
    ( Room == There -> true ; once(world_member(World, neighbours(Room), There-_)) ).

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
