:- module(prover_search,
          [ best_first/6                % :Goal, :Rate, +Options, +Start, -Line, -Status
          ]).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module(library(heaps), [add_to_heap/4, empty_heap/1, get_from_heap/4]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(library(record)).
:- use_module(moves, [forecast/4, likeness/2, move/4, play_move/5, position_key/2]).
:- use_module('../model/state', [state_ending/2, state_health/2, state_turn/2]).
:- use_module('../support/cells', [put_cell/3]).

/** <module> Best-first search of the real game

Where the rules allow it, a position is dropped if its key has been reached no
later and with no less health. That makes some hundreds of the classic game's
million states.
*/

:- record search(repertoire, planner, goal, rate, ceiling, budget, deadline, until=first,
                 horizon, prefer, care=exact, seen).

:- meta_predicate best_first(1, 3, +, +, -, -).

%!  best_first(:Goal, :Rate, +Options, +Start, -Line, -Status) is det.
%
%   Line is `none`, or line(Turn, Moves) from the position Start to one for
%   which call(Goal, Position) holds. Status is `exhausted` if nothing was left
%   to try, and else `stopped`. call(Rate, State, Turns, Rank) says that a goal
%   is at least Turns away, or fails if there is none. Low ranks go first.
%
%     - repertoire(Repertoire), planner(Planner): the moves to try, and against whom
%     - ceiling(Turn): the last turn on which a goal counts
%     - budget(Count), deadline(Time): stop after Count expansions, or at Time
%     - until(shortest): go on after a line is found, to look for shorter ones
%     - horizon(Turn): before Turn, to be earlier is not to be better off
%     - prefer(Way): health is better `up`, or `down`, or `neither`
%     - care(hasty): a turn is dear, so a move is rated by its effects and played
%       only when that looks best; and positions that look alike are taken for one

best_first(Goal, Rate, Options, Start, Line, Status) :-
    empty_heap(Heap),
    setup_call_cleanup(
        trie_new(Seen),
        ( make_search([goal(Goal), rate(Rate), seen(Seen)|Options], Search),
          search_ceiling(Search, Ceiling),
          search_budget(Search, Budget),
          meet(Search, 0, []-Start, front(Heap, Ceiling, none), Front),
          expand(Search, Budget, Front, Line, Status)
        ),
        trie_destroy(Seen)).

expand(Search, Budget, front(Heap0, Ceiling, Best), Line, Status) :-
    (   Best \== none,
        search_until(Search, first)
    ->  Line-Status = Best-stopped
    ;   get_from_heap(Heap0, _, Node, Heap)
    ->  Front0 = front(Heap, Ceiling, Best),
        (   Node = node(Earliest, _, _),
            Earliest > Ceiling
        ->  expand(Search, Budget, Front0, Line, Status)
        ;   spent(Search, Budget)
        ->  Line-Status = Best-stopped
        ;   Node = unplayed(Move, Path, Position)
        ->  play(Search, Budget, Path-Position, Move, Front0, Front),
            Left is Budget - 1,
            expand(Search, Left, Front, Line, Status)
        ;   Node = node(_, Path, State-Mind),
            search_repertoire(Search, Repertoire),
            findall(Move-Effects, move(Repertoire, State, Move, Effects), Moves),
            foldl(try(Search, Budget, Path-(State-Mind)), Moves, Front0, Front),
            ( search_care(Search, hasty) -> Left = Budget ; Left is Budget - 1 ),
            expand(Search, Left, Front, Line, Status)
        )
    ;   Line-Status = Best-exhausted
    ).

try(Search, Age, Path-Position, Move-Effects, Front0, Front) :-
    Position = State-_,
    search_repertoire(Search, repertoire(World, _, _)),
    search_rate(Search, Rate),
    (   search_care(Search, hasty),
        forecast(World, Effects, State, Likely),
        call(Rate, Likely, _, Rank)
    ->  Front0 = front(Heap0, Ceiling, Best),
        ( Effects == [] -> Ado = 0 ; Ado = 1 ),
        add_to_heap(Heap0, Rank-Age-Ado, unplayed(Move, Path, Position), Heap),
        Front = front(Heap, Ceiling, Best)
    ;   play(Search, Age, Path-Position, Move, Front0, Front)
    ).

play(Search, Age, Path-Position, Move, Front0, Front) :-
    search_repertoire(Search, repertoire(World, _, _)),
    search_planner(Search, Planner),
    (   play_move(World, Planner, Move, Position, Next)
    ->  meet(Search, Age, [Move|Path]-Next, Front0, Front)
    ;   Front = Front0
    ).

spent(Search, Budget) :-
    (   Budget =< 0
    ->  true
    ;   search_deadline(Search, Deadline),
        get_time(Now),
        Now > Deadline
    ).

% Among equal ranks the newest goes first, so that a plateau is crossed, not filled.
meet(Search, Age, Path-Position, Front0, Front) :-
    Front0 = front(Heap0, Ceiling, Best),
    Position = State-_,
    state_turn(State, Turn),
    search_goal(Search, Goal),
    search_rate(Search, Rate),
    (   Turn =< Ceiling,
        call(Goal, Position)
    ->  reverse(Path, Moves),
        Sooner is Turn - 1,
        Front = front(Heap0, Sooner, line(Turn, Moves))
    ;   state_ending(State, none),
        is_new(Search, Position),
        call(Rate, State, Turns, Rank),
        Earliest is Turn + Turns,
        Earliest =< Ceiling
    ->  add_to_heap(Heap0, Rank-Age-0, node(Earliest, Path, Position), Heap),
        Front = front(Heap, Ceiling, Best)
    ;   Front = Front0
    ).

% A digest stands for the key, which in a trie would take fifty times the memory.
is_new(Search, Position) :-
    Position = State-_,
    ( search_care(Search, hasty) -> likeness(Position, Plain) ; position_key(Position, Plain) ),
    state_turn(State, Turn),
    state_health(State, Health),
    search_prefer(Search, Way),
    standing(Way, Health, Exact, Merit),
    search_horizon(Search, Horizon),
    Time is min(Turn, Horizon),
    variant_sha1(at(Plain, Time, Exact), Digest),
    search_seen(Search, Seen),
    (   trie_lookup(Seen, Digest, Visits)
    ->  \+ ( member(Visit, Visits), outdoes(Visit, Turn-Merit) ),
        exclude(outdoes(Turn-Merit), Visits, Others),
        put_cell(Seen, Digest, [Turn-Merit|Others])
    ;   trie_insert(Seen, Digest, [Turn-Merit])
    ).

standing(up, Health, any, Health).
standing(down, Health, any, Merit) :- Merit is -Health.
standing(neither, Health, Health, 0).

outdoes(Turn1-Merit1, Turn2-Merit2) :-
    Turn1 =< Turn2,
    Merit1 >= Merit2.
