:- module(moving,
          [ barrier_position/4          % +World, +State, +Barrier, -Word
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/state', [is_open/2, state_room/2]).
:- use_module('../model/table', [fact_exit/4, flowed/2, is_a/3, world_exit/5, world_value/3]).

/** <module> Rooms, passages and whatever bars them
*/

book:kind(room, [room, place, named]).

book:fact(start(room), 0).
book:fact(room(new(room), name, text), many).
book:fact(passage(room, direction, room), many).
book:fact(one_way(room, direction, room), many).
book:fact(no_way(room, direction, text), many).
book:fact(open(openable), 1).

book:form(condition, in(room)).
book:form(condition, open(openable)).
book:form(condition, beside(barrier)).
book:form(effect, goto(room)).
book:form(effect, open(openable)).
book:form(effect, shut(openable)).
book:form(topic, enter(room)).

book:value(start(Room), start, Room).
book:value(room(Id, _, Written), text(Id), Text) :- flowed(Written, Text).
book:value(no_way(Room, Way, Written), no_way(Room, Way), Text) :- flowed(Written, Text).
book:value(Fact, Key, Value) :-
    bars(Fact, Id, A, B),
    member(Key-Value, [between(A, B)-Id, between(B, A)-Id, sides(Id)-[A, B]]).
book:listed(open(Barrier), open, Barrier).

book:claim(Fact, exit(Room, Direction)) :- fact_exit(Fact, Room, Direction, _).
book:claim(no_way(Room, Direction, _), exit(Room, Direction)).
book:claim(Fact, barrier(Rooms)) :- bars(Fact, _, A, B), msort([A, B], Rooms).

book:fault(Fact, _, ["this passage leads from ", term(Room), " to itself"]) :-
    once(fact_exit(Fact, Room, _, Room)).
book:fault(Fact, World, ["no passage joins ", term(A), " and ", term(B),
                         ", so nothing can bar it"]) :-
    bars(Fact, _, A, B),
    \+ world_exit(World, A, _, B, _),
    \+ world_exit(World, B, _, A, _).

% The fact of any kind of barrier begins with its id, its name and its two rooms.
bars(Fact, Id, A, B) :-
    Fact =.. [Kind, Id, _, A, B|_],
    is_barrier(Kind).

is_barrier(Kind) :-
    book:kind(Kind, Types),
    memberchk(barrier, Types).

% Rules

book:given(room(Room), World) :- is_a(World, room, Room).
book:given(barrier(Barrier), World) :- is_barrier(Kind), is_a(World, Kind, Barrier).
book:given(leads(From, Direction, To), World) :- exit(World, From, Direction, To, _).
book:given(corridor(From, To), World) :- exit(World, From, _, To, none).
book:given(spans(Barrier, From, To), World) :-
    (   var(From), nonvar(Barrier)
    ->  world_value(World, sides(Barrier), Sides),
        member(From, Sides)
    ;   true
    ),
    exit(World, From, _, To, Barrier),
    Barrier \== none.

exit(World, From, Direction, To, Barrier) :-
    ( var(From) -> is_a(World, room, From) ; true ),
    world_exit(World, From, Direction, To, Barrier).

book:condition(in(Room), Actor, room(Actor) = Room).
book:condition(open(Barrier), _, open(Barrier) = true).
book:condition(beside(Barrier), _, [spans(Barrier, Room, _), in(Room)]).

book:effect(goto(Room), Actor, [room(Actor) := Room]).
book:effect(open(Barrier), _, [open(Barrier) := true]).
book:effect(shut(Barrier), _, [open(Barrier) := false]).

book:action(go(Direction), [player, warden as move(From, To)],
            [ in(From),
              player:leads(From, Direction, To) else no_exit(Direction),
              corridor(From, To) ],
            [goto(To)], went(Direction)).
book:action(go(Direction), [player, warden as pass(Barrier, From, To)],
            [ in(From),
              player:leads(From, Direction, To) else no_exit(Direction),
              spans(Barrier, From, To),
              open(Barrier) else barred(Barrier) ],
            [goto(To)], went(Direction)).

book:predicate(corridor(from-room, to-room), corridor(_, _)).
book:predicate(spans(barrier, from-room, to-room), spans(_, _, _)).
book:predicate('at-warden'(room), in(_)).
book:predicate(open(barrier), open(_)).
book:predicate(shut(barrier), open(_) = false).

book:gloss(move, "Walk a passage that nothing bars.").
book:gloss(pass, "Walk through a door or a portcullis that stands open.").

% Words

book:verb(climb) --> ( [climb] | [scale] | [mount] ), ( [] | [up] | [down] | [on] | [onto] | [over] )
                   | ( [climb] | [go] | [step] | [get] ), [up], ( [on] | [onto] )
                   | ( [climb] | [go] | [step] | [get] ), [on, top, of]
                   | ( [go] | [slide] | [jump] ), [down] | [go, up] | [ascend] | [descend].

book:means(climb, Thing, World, State, Command) :-
    (   Thing == none
    ->  state_room(State, Room),
        findall(go(Way), ( member(Way, [up, down]), world_exit(World, Room, Way, _, _) ), [Command])
    ;   ( world_value(World, sides(Thing), _) ; is_a(World, chamber, Thing) ),
        Command = as(travel)
    ).
book:means(Verb, Barrier, World, State, go(Direction)) :-
    memberchk(Verb, [enter, travel, use]),
    Barrier \== none,
    state_room(State, Room),
    once(world_exit(World, Room, Direction, _, Barrier)).

book:help(_, "Move     north (n), east, ..., back, go to ROOM, wait (z)").

% Prose

%!  barrier_position(+World, +State, +Barrier, -Word) is det.
%
%   Word says how Barrier stands, as its kind puts it: `open` or `raised`, say.

barrier_position(World, State, Barrier, Word) :-
    world_value(World, positions(Barrier), Open-Shut),
    ( is_open(State, Barrier) -> Word = Open ; Word = Shut ).

book:told(went(_), _, _) --> [].        % the arrival says it all
book:told(passed(Direction), _, State) -->
    { state_room(State, Room) },
    [note-["You go ", Direction, ", through ", the(Room), "."]].

book:refusal(no_exit(Direction), World, State) -->
    { state_room(State, Room), world_value(World, no_way(Room, Direction), Text) },
    [Text].
book:refusal(no_exit(Direction), World, State) -->
    { state_room(State, Room),
      findall([Way], world_exit(World, Room, Way, _, _), Ways)
    },
    ["No passage leads ", Direction, "."],
    ( { Ways == [] } -> [] ; [" You can go ", each(parts, Ways, "or"), "."] ).
