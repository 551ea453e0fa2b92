:- module(warden_rules, []).
:- use_module(library(lists), [append/2, member/2, nextto/3]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_condition/3]).
:- use_module('../model/routes', [route/4]).
:- use_module('../model/state', [bearing/4]).
:- use_module('../model/table', [world_exit/5, world_value/3]).

/** <module> What a world says of its Warden, and how the Warden sounds

adversary.pl chooses among the goals that these facts give it.
*/

book:fact(warden(room, amount), 0).
book:fact(posts(some(room)), 0).
book:fact(patrol(some(room)), 0).
book:fact(hunts(list(condition)), many).
book:fact(guards(room, list(condition)), many).
book:fact(wants(list(condition), some(condition)), many).

book:form(condition, warden_in(room)).
book:form(topic, warden).
book:form(topic, hunt).
book:form(topic, near).

book:value(warden(Room, Damage), warden, warden(Room, Damage)).
book:value(posts(Rooms), posts, Rooms).
book:value(patrol(Rooms), patrol, Rooms).
book:listed(hunts(Conditions), hunts, Plain) :- plain_condition(player, Conditions, Plain).
book:listed(guards(Room, Conditions), guards, Plain-Room) :-
    plain_condition(player, Conditions, Plain).
book:listed(wants(Conditions, Goals), wants, Plain-Goals) :-
    plain_condition(player, [Conditions, not(Goals)], Plain).

book:fault(Fact, World, missing(warden(crypt, 50), ["this needs a Warden: add"])) :-
    (   Fact = action(_, Actors, _, _, _)
    ->  memberchk(warden, Actors)
    ;   memberchk(Fact, [posts(_), patrol(_), hunts(_), guards(_, _), wants(_, _)])
    ),
    \+ world_value(World, warden, _).
book:fault(Fact, World, ["broken ", Round, ": the Warden has no way from ", term(From), " to ",
                         term(To)]) :-
    memberchk(Fact-Round, [posts(Rooms)-posts, patrol(Rooms)-patrol]),
    world_value(World, warden, warden(Lair, _)),
    \+ world_value(World, own_heads(warden), _),  % which may give it other ways
    Rooms = [First|_],
    append([[Lair], Rooms, [First]], Stops),
    limit(10, ( nextto(From, To, Stops), \+ route(any_exit(World), From, To, _) )).

any_exit(World, Room, Direction, To) :-
    world_exit(World, Room, Direction, To, _).

book:doubt(prose(Topic, _), World, unshown([Why])) :-
    (   \+ world_value(World, warden, _)
    ->  member(Topic, [warden, hunt, near, blow, blow(_), attack(_)]),
        Why = "this world has no Warden"
    ;   Topic == hunt,
        \+ world_value(World, hunts, _),
        Why = "no hunts fact sets the Warden hunting"
    ).

book:condition(warden_in(Room), _, room(warden) = Room).

% Steps are heard only nearby. Locks, chains and its temper carry.
book:told(warden(pass(_, From, To)), _, _) -->
    [also(warden(move(From, To)))].
book:told(warden(move(From, To)), World, State) -->
    { bearing(World, State, From, Was), bearing(World, State, To, Is) },
    (   { Is == here, Was = near(Direction) }
    ->  [danger-[capital(the(warden)), " comes in ", from(Direction), "."]]
    ;   { Was == here }
    ->  [plain-[capital(the(warden)), " turns from you and strides out."]]
    ;   { Was = near(Direction), Is == far, \+ world_value(World, listener, _) }  % heard further
    ->  [plain-["The heavy steps ", toward(Direction), " draw away, and fade."]]
    ;   []
    ).
book:told(warden(drop(Keys, Room)), World, State) -->
    (   { bearing(World, State, Room, here) }
    ->  [good-[capital(the(warden)), " lets fall ", each(the, Keys, "and"), "."]]
    ;   { Keys = [Item|_], \+ world_value(World, is_key(Item), true) }
    ->  [plain-["Somewhere ", the(Item), " is let fall."]]
    ;   [plain-["Somewhere a key is let fall, and rings on the floor."]]
    ).
book:told(warden(thwarted), _, _) -->
    [plain-[capital(the(warden)), " halts, and thinks, and starts again by another way."]].
book:told(warden(shut_out), _, _) -->
    [plain-["A howl: ", the(warden), " can find no way through, and falls to prowling."]].
book:told(warden(way_found), _, _) -->
    [danger-["The prowling stops. ", capital(the(warden)), " has thought of a way."]].
book:told(warden(hunting), _, _) -->
    [danger-own(hunt, [capital(the(warden)), " is hunting you now."])].
