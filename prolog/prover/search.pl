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

The Warden's answer is dear. So a move is first rated by its effects alone, and is
played only when that looks best. The heap holds both kinds of node:

  | unplayed(Move, Path, Position) | Path, last move first, leads to Position |
  | reached(Visit, Path, Position) | Visit is Digest-(Turn-Merit)             |

Where the rules allow it, a position is dropped if its key has been reached no
later and with no less health. That makes some hundreds of the classic game's
million states.
*/

:- record search(repertoire, planner, goal, rate, ceiling, budget, deadline, until=first,
                 horizon, prefer, care=lazy, seen).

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
%     - care(eager): every move is played at once
%     - care(hasty): positions that look alike are taken for one, and the budget
%       counts the turns played

best_first(Goal, Rate, Options, Start, Line, Status) :-
    empty_heap(Heap),
    setup_call_cleanup(
        trie_new(Seen),
        ( make_search([goal(Goal), rate(Rate), seen(Seen)|Options], Search),
          search_ceiling(Search, Ceiling),
          search_budget(Search, Budget),
          meet(Search, Budget, []-Start, front(Heap, Ceiling, none), Front),
          expand(Search, Budget, Front, Line, Status)
        ),
        trie_destroy(Seen)).

expand(Search, Budget, front(Heap0, Ceiling, Best), Line, Status) :-
    (   Best \== none,
        search_until(Search, first)
    ->  Line-Status = Best-stopped
    ;   get_from_heap(Heap0, _, Earliest-Node, Heap)
    ->  (   ( Earliest > Ceiling ; is_outdone(Search, Node) )
        ->  expand(Search, Budget, front(Heap, Ceiling, Best), Line, Status)
        ;   spent(Search, Budget)
        ->  Line-Status = Best-stopped
        ;   open_node(Node, Search, Budget, front(Heap, Ceiling, Best), Front),
            search_care(Search, Care),
            ( is_counted(Care, Node) -> Left is Budget - 1 ; Left = Budget ),
            expand(Search, Left, Front, Line, Status)
        )
    ;   Line-Status = Best-exhausted
    ).

is_counted(lazy, reached(_, _, _)).
is_counted(eager, reached(_, _, _)).
is_counted(hasty, unplayed(_, _, _)).

spent(Search, Budget) :-
    (   Budget =< 0
    ->  true
    ;   search_deadline(Search, Deadline),
        get_time(Now),
        Now > Deadline
    ).

open_node(reached(_, Path, Position), Search, Age, Front0, Front) :-
    Position = State-_,
    search_repertoire(Search, Repertoire),
    findall(Move-Effects, move(Repertoire, State, Move, Effects), Moves),
    foldl(foresee(Search, Age, Path, Position), Moves, Front0, Front).
open_node(unplayed(Move, Path, Position), Search, Age, Front0, Front) :-
    search_repertoire(Search, repertoire(World, _, _)),
    search_planner(Search, Planner),
    (   play_move(World, Planner, Move, Position, Next)
    ->  meet(Search, Age, [Move|Path]-Next, Front0, Front)
    ;   Front = Front0
    ).

% Of equal moves, to do nothing goes first.
foresee(Search, Age, Path, Position, Move-Effects, Front0, Front) :-
    Position = State-_,
    Node = unplayed(Move, Path, Position),
    search_repertoire(Search, repertoire(World, _, _)),
    search_rate(Search, Rate),
    (   \+ search_care(Search, eager),
        forecast(World, Effects, State, Likely),
        call(Rate, Likely, Turns, Rank)
    ->  state_turn(Likely, Turn),
        ( Effects == [] -> Ado = 0 ; Ado = 1 ),
        queue(Rank-Age-Ado, Turn + Turns, Node, Front0, Front)
    ;   open_node(Node, Search, Age, Front0, Front)
    ).

% Among equal ranks the newest goes first, so that a plateau is crossed, not filled.
meet(Search, Age, Path-Position, Front0, Front) :-
    Front0 = front(Heap, Ceiling, _),
    Position = State-_,
    state_turn(State, Turn),
    search_goal(Search, Goal),
    search_rate(Search, Rate),
    (   Turn =< Ceiling,
        call(Goal, Position)
    ->  reverse(Path, Moves),
        Sooner is Turn - 1,
        Front = front(Heap, Sooner, line(Turn, Moves))
    ;   state_ending(State, none),
        is_new(Search, Position, Visit),
        call(Rate, State, Turns, Rank)
    ->  queue(Rank-Age-0, Turn + Turns, reached(Visit, Path, Position), Front0, Front)
    ;   Front = Front0
    ).

queue(Priority, Sum, Node, front(Heap0, Ceiling, Best), front(Heap, Ceiling, Best)) :-
    Earliest is Sum,
    ( Earliest =< Ceiling -> add_to_heap(Heap0, Priority, Earliest-Node, Heap) ; Heap = Heap0 ).

% A digest stands for the key, which in a trie would take fifty times the memory.
is_new(Search, Position, Digest-(Turn-Merit)) :-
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

% A better way to it was found while it lay in the heap.
is_outdone(Search, reached(Digest-Visit, _, _)) :-
    search_seen(Search, Seen),
    trie_lookup(Seen, Digest, Visits),
    \+ memberchk(Visit, Visits).

standing(up, Health, any, Health).
standing(down, Health, any, Merit) :- Merit is -Health.
standing(neither, Health, Health, 0).

outdoes(Turn1-Merit1, Turn2-Merit2) :-
    Turn1 =< Turn2,
    Merit1 >= Merit2.
