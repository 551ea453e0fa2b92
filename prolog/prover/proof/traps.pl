:- module(prover_traps,
          [ softlocks/3                 % +Quest, +Options, -Report
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, last/2, member/2, nth1/3, same_length/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../lines').
:- use_module('../moves', [opening/2, play_move/5]).
:- use_module(replay, [replayed/4]).
:- use_module('../softlocks', [find_traps/4, is_winless/3, new_survey/2, warden_spoils/2]).
:- use_module(words, [finding_text/3]).
:- use_module('../../model/logic', [holds/3, plain_test/3]).
:- use_module('../../model/state').
:- use_module('../../model/table', [world_list/3, world_value/3]).
:- use_module('../../rules', [world_ending/4]).

/** <module> A real line of play into each soft-lock

softlocks.pl finds them with no Warden about. One is reported only when a game
with the Warden has been played into it.
*/

max_softlocks(10).
max_idle_turns(60).

%!  softlocks(+Quest, +Options:dict, -Report:dict) is det.
%
%   Report has a proof's `softlocks`, `softlocks_complete` and `unchecked`.

softlocks(Quest, Options, Report) :-
    quest_world(Quest, World),
    quest_manual(Quest, Manual),
    limits(Options, whole, Limits),
    new_survey(Manual, Survey),
    find_traps(Survey, Limits, Found, Searched),
    max_softlocks(Max),
    findall(Trap, limit(Max, member(Trap, Found)), Nearest),
    Stuck = Survey-Options,
    findall(SoftLock,
            ( member(Trap, Nearest),
              limited(Options, lesser, Quest, Lesser),
              catch(softlock(Trap, Lesser, Stuck, SoftLock), planner_fault(_), fail)
            ),
            Own),
    limited(Options, lesser, Quest, Last),
    (   Found \== [opening],
        catch(theft(Last, Stuck, Theft), planner_fault(_), fail)
    ->  append(Own, [Theft], SoftLocks)
    ;   SoftLocks = Own
    ),
    ( Searched == true, same_length(Own, Found) -> Complete = true ; Complete = false ),
    warden_spoils(Survey, Exposed),
    ( Exposed == [] -> Unchecked = null ; finding_text(World, unchecked(Exposed), Unchecked) ),
    Report = json{softlocks: SoftLocks, softlocks_complete: Complete, unchecked: Unchecked}.

softlock(opening, Quest, _, json{commands: [], room: Room, cause: Cause}) :-
    quest_world(Quest, World),
    opening(World, Start),
    \+ is_rescued(Quest, Start),
    world_value(World, start, Room),
    finding_text(World, winless_opening, Cause).
softlock(trap(Before, Fatal), Quest, Stuck, SoftLock) :-
    quest_world(Quest, World),
    opening(World, Start),
    findall(Condition, describes(World, Before, Condition), Conditions),
    find_way(Quest, Conditions, springs(Quest, Stuck, Conditions, Fatal), Start, line(_, Approach)),
    append(Approach, Fatal, Moves),
    confirmed(Quest, Stuck, Moves, trap(Before, Fatal), SoftLock).

confirmed(Quest, Stuck, Moves, Finding, json{commands: Commands, room: Room, cause: Cause}) :-
    quest_world(Quest, World),
    replayed(Quest, Moves, Commands, State),
    is_stuck(Stuck, State),
    opening(World, Start),
    quest_planner(Quest, Planner),
    foldl(play_move(World, Planner), Moves, Start, Position),
    \+ is_rescued(Quest, Position),
    state_room(State, Room),
    finding_text(World, Finding, Cause).

% What can be won with the Warden's help is no soft-lock.
is_rescued(Quest, Position) :-
    quest_world(Quest, World),
    world_value(World, warden, _),
    world_ending(World, Ending, win, _),
    new_aim(Quest, Ending, Position, Aim),
    find_line(Quest, Aim, line(_, _)).

describes(World, State, Variable = Value) :-
    opening_state(World, Opening),
    (   member(Variable, [room(player), inside])
    ;   (   state_places(State, Places), member(Item-_, Places), Variable = place(Item)
        ;   state_marks(State, Marks), member(Mark, Marks), Mark \= count(_, _),
            ( Mark = not(Lost) -> Variable = mark(Lost) ; Variable = mark(Mark) )
        ;   member(Each, [State, Opening]), state_open(Each, Open), member(Barrier, Open),
            Variable = open(Barrier)
        ),
        value(Variable, World, State, Value),
        \+ value(Variable, World, Opening, Value),
        Variable-Value \= open(_)-true  % it helps only to get here
    ),
    value(Variable, World, State, Value).
describes(_, State, Condition) :-
    (   state_marks(State, Marks),
        member(count(Name, Number), Marks),
        More is Number + 1,
        member(Condition, [counter(Name) >= Number, not(counter(Name) >= More)])
    ;   state_turn(State, Turn),
        Turn > 0,
        Condition = (turn >= Turn)
    ).

springs(Quest, Stuck, Conditions, Fatal, State0-Mind) :-
    quest_world(Quest, World),
    once(holds(Conditions, World, State0)),
    quest_planner(Quest, Planner),
    foldl(play_move(World, Planner), Fatal, State0-Mind, State-_),
    is_stuck(Stuck, State).

is_stuck(Survey-Options, State) :-
    state_ending(State, none),
    limits(Options, lesser, Limits),
    is_winless(Survey, Limits, State).

% What the Warden takes away for good, if it is left to itself.
theft(Quest, Stuck, SoftLock) :-
    quest_world(Quest, World),
    world_value(World, warden, _),
    quest_planner(Quest, Planner),
    opening(World, Start),
    max_idle_turns(Max),
    idled(Max, World, Planner, Start, Positions),
    last([Start|Positions], Last-_),
    Start = Opening-_,
    \+ leaves_alike(Opening, Last),
    is_stuck(Stuck, Last),
    append(Before, [State-_|_], Positions),
    items_at(World, State, warden, []),
    is_stuck(Stuck, State),
    !,
    state_marks(State, Marks),
    \+ ( member(happened(Number), Marks), is_timed(World, Number) ),
    findall(wait, member(_, [_|Before]), Moves),
    confirmed(Quest, Stuck, Moves, theft(State), SoftLock).

idled(Turns, World, Planner, Position, Positions) :-
    (   Turns > 0,
        play_move(World, Planner, wait, Position, Next),
        Next = State-_,
        state_ending(State, none)
    ->  Left is Turns - 1,
        Positions = [Next|Later],
        idled(Left, World, Planner, Next, Later)
    ;   Positions = []
    ).

leaves_alike(One, Other) :-
    forall(member(Field, [state_places, state_open, state_marks]),
           ( call(Field, One, Value), call(Field, Other, Value) )).

is_timed(World, Number) :-
    world_list(World, events, Events),
    nth1(Number, Events, when(Plain, _, _)),
    plain_test(Plain, true, turn >= _).
